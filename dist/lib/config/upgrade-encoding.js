const REPLACEMENT_CHARACTER = "\ufffd";
const BYTE_ORDER_MARK_AS_LATIN_1 = /^(ï»¿|ÿþ|þÿ)/;
/** The text of a config file. One in an encoding that only 1.0.0 recognised is read a second time, in that encoding. */
export async function readConfigFile(host, path, maxBytes) {
    const text = await host.readFile(path, maxBytes);
    const readAs = (encoding) => host.readFile(path, maxBytes, encoding);
    // A config starts with an ASCII character, which in UTF-16 has a zero byte before or after it.
    if (text[0] === "\0")
        return readAs("utf-16be").catch(() => text);
    if (text[1] === "\0")
        return readAs("utf-16le").catch(() => text);
    // UTF-8 with a stray byte still has other characters beyond ASCII, which Latin-1 read as UTF-8 almost never does.
    const mayBeLatin1 = text.includes(REPLACEMENT_CHARACTER) && !/[\u0080-\ufffc]/.test(text);
    if (!mayBeLatin1)
        return text;
    const reread = await readAs("utf-8").catch(() => readAs("windows-1252"));
    return BYTE_ORDER_MARK_AS_LATIN_1.test(reread) || reread.startsWith("\ufeff") ? text : reread;
}
