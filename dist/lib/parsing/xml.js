import { SaxesParser } from "saxes";
import { getErrorMessage } from "../errors.js";
import { TextError } from "./text-error.js";
/** The root element. Nothing is fetched, and no entity of a DTD is expanded. Throws a `TextError`. */
export function parseXml(source) {
    const parser = new SaxesParser({ position: false });
    const document = { name: "", text: "", line: 1, children: [] };
    const openElements = [document];
    const appendText = (text) => {
        const element = openElements.at(-1);
        if (element)
            element.text += text;
    };
    parser.on("opentagstart", ({ name }) => {
        const element = { name, text: "", line: parser.line, children: [] };
        openElements.at(-1)?.children.push(element);
        openElements.push(element);
    });
    parser.on("text", appendText);
    parser.on("cdata", appendText);
    parser.on("closetag", () => {
        const element = openElements.pop();
        if (element)
            element.text = element.text.trim();
    });
    // Maven's own parser also knows HTML's entities, which people use in their names.
    parser.ENTITIES = new Proxy(parser.ENTITIES, { get: (known, name) => Reflect.get(known, name) ?? "" });
    try {
        parser.write(source).close();
    }
    catch (error) {
        throw new TextError(`it is not valid XML: ${getErrorMessage(error).replace(/\.$/, "")}`, parser.line);
    }
    return document.children[0] ?? document;
}
/** The elements that a path of names leads to from `element`. */
export function selectElements(element, ...path) {
    let selected = [element];
    for (const name of path)
        selected = selected.flatMap(({ children }) => children.filter((child) => child.name === name));
    return selected;
}
