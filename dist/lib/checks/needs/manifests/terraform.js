import { parseJsonDocument } from "../../../parsing/json-document.js";
import { findRequiredVersion } from "../../../parsing/terraform.js";
import { createRangeEntry, translateConstraints } from "./ranges.js";
/** The `required_version` of a `.tf.json` file, which must be valid JSON. */
export async function readTerraformJson(text) {
    await parseJsonDocument(text);
    return readTerraformSource(text);
}
/** The `required_version` of one source file of a Terraform module. */
export function readTerraformSource(text) {
    const required = findRequiredVersion(text);
    if (!required)
        return [];
    const { constraint, line } = required;
    // Unlike RubyGems, Terraform sets no ceiling where `~>` has a single number.
    const constraints = constraint.split(",").map((part) => part.replace(/~>(?=\s*\d+\s*$)/, ">="));
    return [createRangeEntry("terraform", constraint, translateConstraints(constraints), line)];
}
