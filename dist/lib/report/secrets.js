const SECRET_WORD = /^(.*(TOKEN|SECRET|PASSWORD|PASSWD|PASSPHRASE|(API|ACCESS|PRIVATE|SECRET|ENCRYPTION|SIGNING|LICENSE|MASTER)KEY|CONNECTIONSTRING)|(SSH|DB|STORE|KEY|PG)?PASS|PWD?|KEY|PAT|JWT|AUTH(ORIZATION)?|CREDENTIAL|CREDS|DSN|WEBHOOK|COOKIE)S?\d*$/;
/** A name that ends like this describes a secret, or says where it is, without holding it. */
const DESCRIBING_WORD = /^(FILE|PATH|DIR|HOME|SOCK|SOCKET|NAME|USER|USERNAME|HOST|PORT|DOMAIN|URL|URI|ENDPOINT|TYPE|MODE|METHOD|PROVIDER|SOURCE|BACKEND|STORE|ENABLED|DISABLED|REQUIRED|TTL|TIMEOUT|EXPIRY|LIMIT|LENGTH|SIZE|COUNT|VERSION|PREFIX)$/;
/** The working directory, the names of Git's settings, and the name of a cache. */
const ORDINARY_NAME = /^(PWD|GIT_CONFIG_KEY_\d+|(.*_)?CACHE_KEY|(.*_)?MAX_.*TOKENS)$/;
const ORDINARY_VALUE = /^(true|false|none|null|undefined|default|enabled|disabled|required|optional|[a-z]{0,5}|.{0,3}|\d{0,5}|v?\d{1,4}(\.\d{1,4}){1,2})$/i;
/** The user and the password, which may hold a slash unless it starts like a port or follows a drive letter. */
const URL_CREDENTIALS = /^[a-z][\w+.:-]{0,30}:\/\/(?![a-z]:\/)([^\s/:@[]*):(?!\d{1,5}\/)([^\s@]*@(?:[^\s/]*@)?)/i;
/** `Bearer TOKEN`, `Authorization: Basic TOKEN` or `user:password`. */
const VALUE_AFTER_PREFIX = /^(?:(?:[\w-]{1,40}: ?)?[\w-]{1,30} |[\w.@+-]{1,100}:(?!\/\/) ?)(\S+)$/;
/** A member of a JSON object, whose text is still escaped. */
const JSON_MEMBER = /"([^"\\\n]{1,100})"\s{0,20}:\s{0,20}"((?:[^"\\]|\\.){1,10000})"/g;
/** A setting in a connection string, a query or a dotenv file. */
const SETTING = /(?<![\w.-])([\w.-]{1,100})=["']?([^\s;&"']+)/g;
/** The values of secret-looking variables, and their secret parts. `isPath` spares a variable that only points at a file. */
export function findSecrets(env, isPath) {
    return Object.entries(env).flatMap(([name, untrimmed = ""]) => {
        const value = untrimmed.trim();
        const isSecret = isSecretName(name) && !(/^([/\\]|[a-z]:[/\\])/i.test(value) && isPath(value));
        const secrets = isSecret ? [value, ...listSecretParts(value)] : [];
        const [, user, passwordAndSign = ""] = URL_CREDENTIALS.exec(value) ?? [];
        const password = passwordAndSign.slice(0, -1);
        if (password)
            secrets.push(password, unescapeUrlText(password));
        // A test database's `POSTGRES_PASSWORD=postgres` or `postgres:postgres@` must not blank the name of the tool.
        const isPlaceholder = (secret) => secret === user || splitVariableName(name).includes(secret.toUpperCase());
        return [...new Set(secrets)].filter((secret) => !ORDINARY_VALUE.test(secret) && !isPlaceholder(secret));
    });
}
/** A program often prints only the part of a variable that it used. */
function listSecretParts(value) {
    const parts = [VALUE_AFTER_PREFIX.exec(value)?.[1] ?? ""];
    for (const [, name = "", text = ""] of value.matchAll(JSON_MEMBER)) {
        if (isSecretName(name) || looksRandom(text))
            parts.push(unescapeJsonText(text));
    }
    for (const [, name = "", text = ""] of value.matchAll(SETTING)) {
        if (isSecretName(name) || /^pwd$/i.test(name))
            parts.push(text);
    }
    return parts;
}
function isSecretName(name) {
    const words = splitVariableName(name);
    if (ORDINARY_NAME.test(words.join("_")) || !words.some((word) => SECRET_WORD.test(word)))
        return false;
    // A webhook's URL is the secret itself.
    return words.includes("WEBHOOK") || !DESCRIBING_WORD.test(words.at(-1) ?? "");
}
/** `clientSecret` gives CLIENT and SECRET. */
function splitVariableName(name) {
    return name
        .replace(/(?<=[a-z])(?=[A-Z])/g, "_")
        .toUpperCase()
        .replace("CONNECTION_STRING", "CONNECTIONSTRING")
        .replace("WEB_HOOK", "WEBHOOK")
        .split(/[^A-Z0-9]+/);
}
/** Beside its key, a credentials file holds a project's name and some URLs, which a message needs. */
function looksRandom(text) {
    return /^[\w+/=~.-]{12,}$/.test(text) && /\d/.test(text) && /[A-Z]/.test(text);
}
function unescapeUrlText(text) {
    try {
        return decodeURIComponent(text);
    }
    catch {
        return text;
    }
}
function unescapeJsonText(text) {
    try {
        return JSON.parse(`"${text}"`);
    }
    catch {
        return text;
    }
}
