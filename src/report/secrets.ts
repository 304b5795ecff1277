const SECRET_WORD =
  /^(.*(TOKEN|SECRET|PASSWORD|PASSWD|PASSPHRASE|(API|ACCESS|PRIVATE|SECRET|ENCRYPTION|SIGNING|LICENSE|MASTER)KEY|CONNECTIONSTRING)|(SSH|DB|STORE|KEY|PG)?PASS|PWD?|KEY|PAT|JWT|AUTH(ORIZATION)?|CREDENTIAL|CREDS|DSN|WEBHOOK|COOKIE)S?\d*$/;
/** A name that ends like this describes a secret, or says where it is, without holding it. */
const ABOUT_WORD =
  /^(FILE|PATH|DIR|HOME|SOCK|SOCKET|NAME|USER|USERNAME|HOST|PORT|DOMAIN|URL|URI|ENDPOINT|TYPE|MODE|METHOD|PROVIDER|SOURCE|BACKEND|STORE|ENABLED|DISABLED|REQUIRED|TTL|TIMEOUT|EXPIRY|LIMIT|LENGTH|SIZE|COUNT|VERSION|PREFIX)$/;
/** The working directory, the names of Git's settings, and the name of a cache. */
const ORDINARY_NAME = /^(PWD|GIT_CONFIG_KEY_\d+|(.*_)?CACHE_KEY|(.*_)?MAX_.*TOKENS)$/;
const ORDINARY_VALUE =
  /^(true|false|none|null|undefined|default|enabled|disabled|required|optional|[a-z]{0,5}|.{0,3}|\d{0,5}|v?\d{1,4}(\.\d{1,4}){1,2})$/i;

/** The values of secret-looking variables. `isPath` spares a variable that only points at a file. */
export function findSecrets(
  env: Readonly<Record<string, string | undefined>>,
  isPath: (value: string) => boolean,
): string[] {
  return Object.entries(env).flatMap(([name, raw = ""]) => {
    const value = raw.trim();
    const words = name
      .replace(/(?<=[a-z])(?=[A-Z])/g, "_")
      .toUpperCase()
      .replace("CONNECTION_STRING", "CONNECTIONSTRING")
      .replace("WEB_HOOK", "WEBHOOK")
      .split(/[^A-Z0-9]+/);
    const [, user, password = ""] = /^[a-z][\w+.-]{0,30}:\/\/([^\s/:@]*):([^\s/]+)@/i.exec(value) ?? [];
    const isSecret = looksSecret(words) && !(/^([/\\]|[a-z]:[/\\])/i.test(value) && isPath(value));
    // A test database's `POSTGRES_PASSWORD=postgres` or `postgres:postgres@` must not blank the name of the tool.
    const isStandIn = (secret: string) => secret === user || words.includes(secret.toUpperCase());
    return [isSecret ? value : "", password].filter((secret) => !ORDINARY_VALUE.test(secret) && !isStandIn(secret));
  });
}

function looksSecret(words: readonly string[]): boolean {
  if (ORDINARY_NAME.test(words.join("_")) || !words.some((word) => SECRET_WORD.test(word))) return false;
  // A webhook's URL is the secret itself.
  return words.includes("WEBHOOK") || !ABOUT_WORD.test(words.at(-1) ?? "");
}
