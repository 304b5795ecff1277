import fs from "node:fs";
import path from "node:path";

/** The licence of every package that one of these files belongs to. ncc's own list misses some, such as semver. */
export function licencesOf(files) {
  const folders = new Set(files.flatMap((file) => /^.*node_modules[\\/](@[^\\/]+[\\/])?[^\\/]+/.exec(file)?.[0] ?? []));
  const entries = [...folders].map((folder) => {
    const { name, version, license } = JSON.parse(fs.readFileSync(path.join(folder, "package.json"), "utf8"));
    if (!license) throw new Error(`${name} declares no licence, so it may not be bundled`);
    const notices = fs
      .readdirSync(folder)
      .filter((file) => /^(licen[cs]e|copying|notice)/i.test(file))
      .sort();
    const texts = notices.map((file) => fs.readFileSync(path.join(folder, file), "utf8").trim());
    return [name, `${version}, ${license.type ?? license}`, ...texts].join("\n");
  });
  return `${[...new Set(entries)].sort().join("\n\n\n")}\n`;
}
