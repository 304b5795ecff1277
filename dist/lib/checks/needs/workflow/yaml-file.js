import { isAlias, isMap, isScalar, isSeq, LineCounter, YAMLParseError } from "yaml";
import { getErrorMessage } from "../../../errors.js";
import { getPathRules } from "../../../host/paths.js";
import { parseYaml } from "../../../parsing/yaml.js";
/** Aliases can make a small file stand for any amount of data. */
const MAX_EXPANDED_SIZE = 2 * 1024 * 1024;
/** Rejects with a sentence that names the file and, for a fault of syntax, the line. */
export async function readYamlFile(host, root, path) {
    const counter = new LineCounter();
    try {
        const text = await host.readFile(getPathRules(host).resolve(root, path));
        const { data, scalars } = convertNodes(parseYaml(text, counter).contents);
        const findSource = (mapping, key) => findLines(text, counter, scalars.get(mapping)?.get(key));
        return { path, data, findSource };
    }
    catch (error) {
        const place = error instanceof YAMLParseError ? `${path}:${counter.linePos(error.pos[0]).line}` : path;
        throw new Error(`${place} cannot be read: ${getErrorMessage(error)}`);
    }
}
function findLines(text, counter, scalar) {
    const [start, end] = scalar?.range ?? [0, 0];
    const lines = text.slice(start, end).split("\n");
    const headerLines = scalar?.type === "BLOCK_LITERAL" || scalar?.type === "BLOCK_FOLDED" ? 1 : 0;
    return { firstLine: counter.linePos(start).line + headerLines, lines: lines.slice(headerLines) };
}
/** The library's own conversion forgets where each value stood. */
function convertNodes(contents) {
    const scalars = new WeakMap();
    const anchors = new Map();
    let size = 0;
    function convert(node) {
        if (size > MAX_EXPANDED_SIZE)
            throw new Error("its aliases expand to more than 2 MiB");
        if (isAlias(node)) {
            const anchor = anchors.get(node.source);
            if (!anchor)
                throw new Error(`the alias *${node.source} has no anchor before it`);
            size += anchor.size;
            return anchor.value;
        }
        if (!isMap(node) && !isSeq(node) && !isScalar(node))
            return null;
        const sizeBefore = size;
        size += 1 + (isScalar(node) ? String(node.value).length : 0);
        let value;
        if (isScalar(node))
            value = node.value;
        else if (isSeq(node))
            value = node.items.map(convert);
        else
            value = convertPairs(node.items);
        if (node.anchor)
            anchors.set(node.anchor, { node, value, size: size - sizeBefore });
        return value;
    }
    function convertPairs(pairs) {
        const mapping = Object.create(null);
        const sources = new Map();
        for (const { key, value } of pairs) {
            if (!isScalar(key))
                continue;
            mapping[String(key.value)] = convert(value);
            const source = isAlias(value) ? anchors.get(value.source)?.node : value;
            if (isScalar(source))
                sources.set(String(key.value), source);
        }
        scalars.set(mapping, sources);
        return mapping;
    }
    return { data: convert(contents), scalars };
}
