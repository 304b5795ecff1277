import { isOnGitHub } from "../../host/env.js";
import { createRemedy } from "../../report/remedies.js";
import { formatList } from "../../wording/phrases.js";
import { createUncheckedOutcome, findLocation } from "../pins/outcomes.js";
import { isPin } from "../pins/pin.js";
import { listActiveDeclarations } from "../pins/programs.js";
import { readRequiredExtensions } from "./manifests/composer.js";
import { findOutOfScope } from "./scope.js";
export const PHP_EXTENSIONS_ID = "need-php-extensions";
const MAX_FOLDERS = 10;
/** Whether PHP loads the extensions that each composer.json requires. */
export async function planPhpExtensionsCheck(context, { needs, projects, place }) {
    const php = listActiveDeclarations(context, "php")[0] ?? { name: "php", origin: "need" };
    const phpNeeds = needs.filter(({ tool }) => tool === "php");
    // The check of PHP itself has the cases where it is missing, is not used, or is set up later.
    if (phpNeeds.length === 0 || context.toolbox.locate(php).copies.length === 0)
        return [];
    const inScope = phpNeeds.filter((need) => place.kind !== "job" || !findOutOfScope(context, place, need, true));
    const required = [];
    for (const need of inScope.slice(0, MAX_FOLDERS)) {
        const entry = need.entries.find((each) => each.source.path === "composer.json" && isPin(each));
        const owner = entry && projects.concat(need.project).find(({ manifestEntries }) => manifestEntries.includes(entry));
        if (!entry || !owner)
            continue;
        const spec = { ...php, args: ["-m"], folder: need.project.folder.path };
        for (const extension of await readRequiredExtensions(owner.folder))
            required.push({ ...extension, file: entry.file, spec });
    }
    if (required.length === 0)
        return [];
    const probe = async (host, signal) => {
        const missing = [];
        for (const extension of required) {
            // The toolbox runs the command once for each folder.
            const run = await context.toolbox.ask(extension.spec, signal);
            if (run?.exitCode !== 0)
                return createUncheckedOutcome("PHP's extensions", "cannot be read", `php -m ${run?.ending}`);
            if (!listLoadedExtensions(run.stdout).includes(extension.name))
                missing.push(extension);
        }
        const [first] = missing;
        if (!first)
            return { status: "ok", detail: `php loads ${listNames(required)}` };
        const detail = `php does not load ${listNames(missing)}, which ${first.file} requires`;
        if (place.kind === "other-ci")
            return createUncheckedOutcome(listNames(missing), "not installed", detail);
        if (place.kind === "job" && missing.every(({ name }) => mayInstallOrIgnore(place.workflowText, name))) {
            return createUncheckedOutcome(listNames(missing), "may be installed later", detail);
        }
        const location = await findLocation(first);
        return { status: "warn", detail, location, remedy: suggestRemedy(host, missing), reproduce: ["php -m"] };
    };
    const labels = { title: "PHP's extensions", why: `stated in ${required[0]?.file}`, wanted: listNames(required) };
    return [{ id: PHP_EXTENSIONS_ID, ...labels, probe }];
}
/** Composer names an extension as `php -m` does, in lower case and with hyphens for spaces: `zend-opcache`. */
function listLoadedExtensions(output) {
    return output.split("\n").map((line) => line.trim().toLowerCase().replaceAll(" ", "-"));
}
/** Whether a workflow has the words of a step that installs an extension, or tells Composer to do without. */
function mayInstallOrIgnore(workflowText, name) {
    const hasName = workflowText.split(/[^\w]+/).includes(name);
    return (workflowText.includes("--ignore-platform-req") || (hasName && /php[\d.]*-|phpenmod|pecl|pie /.test(workflowText)));
}
function listNames(extensions) {
    return formatList([...new Set(extensions.map(({ name }) => `ext-${name}`))], 12);
}
function suggestRemedy(host, missing) {
    const names = [...new Set(missing.map(({ name }) => name.replace(/^zend-/, "")))].join(", ");
    if (!isOnGitHub(host.env)) {
        return createRemedy("global-install", `Install these extensions of PHP, and enable them in php.ini: ${names}`);
    }
    return createRemedy("network", `Give shivammathur/setup-php the input extensions: ${names}`);
}
