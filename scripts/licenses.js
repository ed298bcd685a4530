import { readdirSync, readFileSync, writeFileSync } from "node:fs";

/** The bundles hold other people's code and a font, whose licences must travel with them. */
export function writeLicenses(outputs, to) {
  const inputs = outputs.flatMap(([, output]) => Object.keys(output.inputs));
  const folders = inputs.flatMap(
    (file) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(file)?.[0] ?? [],
  );
  const texts = [...new Set(folders)].sort().map((folder) => {
    const name = folder.split("node_modules/").at(-1);
    const license = readdirSync(folder).find((file) => /^licen[sc]e/i.test(file));
    return `${name}\n\n${readFileSync(`${folder}/${license}`, "utf8")}`;
  });
  writeFileSync(`${to}/licenses.txt`, texts.join("\n\n"));
}
