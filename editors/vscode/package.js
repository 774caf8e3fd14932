#!/usr/bin/env node
// Writes the extension for one platform as a .vsix, which is a zip with two manifests.

import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { buildSync } from "esbuild";
import { zipSync } from "fflate";

const HERE = dirname(fileURLToPath(import.meta.url));
const ROOT = join(HERE, "../..");
const TARGET = /^(linux|alpine|darwin|win32)-(x64|arm64)$/;
/** A zip keeps a Unix file's mode in the upper half of its attributes. */
const EXECUTABLE = { os: 3, attrs: 0o100755 * 2 ** 16 };

/** @typedef {{ name: string, displayName: string, description: string, version: string, publisher: string, categories: string[], engines: { vscode: string } }} Manifest */

/** A key of `[workspace.package]` in Cargo.toml. @param {string} key */
function fromCargo(key) {
  const [, table = ""] = readFileSync(join(ROOT, "Cargo.toml"), "utf8").split("[workspace.package]");
  return table.match(new RegExp(`^${key} = "(.*)"`, "m"))?.[1] || undefined;
}

/** The repository's owner is the publisher. @returns {Manifest} */
function readManifest() {
  const repository = fromCargo("repository");
  return {
    ...JSON.parse(readFileSync(join(HERE, "package.json"), "utf8")),
    version: fromCargo("version"),
    publisher: repository ? new URL(repository).pathname.split("/")[1] : "whichagent",
    repository,
    homepage: fromCargo("homepage"),
  };
}

/** The extension's script, and the licences of the packages that are bundled into it. */
function bundle() {
  const { outputFiles, metafile } = buildSync({
    absWorkingDir: ROOT,
    entryPoints: [join(HERE, "extension.ts")],
    bundle: true,
    minify: true,
    platform: "node",
    target: "node20",
    external: ["vscode"],
    metafile: true,
    write: false,
  });
  const folders = Object.keys(metafile.inputs).flatMap((input) => input.match(/^.*node_modules\/[^/]+/) ?? []);
  const licences = [...new Set(folders)].flatMap((folder) =>
    readdirSync(join(ROOT, folder))
      .filter((name) => /^licen[cs]e/i.test(name))
      .map((name) => `${folder.split("/").at(-1)}\n\n${readFileSync(join(ROOT, folder, name), "utf8")}`),
  );
  return { script: outputFiles.map((file) => file.text).join(""), licences: licences.join("\n\n") };
}

/** @param {Manifest} manifest @param {string} target */
function vsixManifest({ name, displayName, description, version, publisher, categories, engines }, target) {
  return `<?xml version="1.0" encoding="utf-8"?>
<PackageManifest Version="2.0.0" xmlns="http://schemas.microsoft.com/developer/vsx-schema/2011">
  <Metadata>
    <Identity Language="en-US" Id="${name}" Version="${version}" Publisher="${publisher}" TargetPlatform="${target}"/>
    <DisplayName>${displayName}</DisplayName>
    <Description xml:space="preserve">${description}</Description>
    <Categories>${categories.join(",")}</Categories>
    <GalleryFlags>Public</GalleryFlags>
    <Properties>
      <Property Id="Microsoft.VisualStudio.Code.Engine" Value="${engines.vscode}"/>
      <Property Id="Microsoft.VisualStudio.Code.ExtensionKind" Value="workspace"/>
    </Properties>
    <License>extension/LICENSE.txt</License>
  </Metadata>
  <Installation><InstallationTarget Id="Microsoft.VisualStudio.Code"/></Installation>
  <Dependencies/>
  <Assets>
    <Asset Type="Microsoft.VisualStudio.Code.Manifest" Path="extension/package.json" Addressable="true"/>
    <Asset Type="Microsoft.VisualStudio.Services.Content.Details" Path="extension/README.md" Addressable="true"/>
    <Asset Type="Microsoft.VisualStudio.Services.Content.License" Path="extension/LICENSE.txt" Addressable="true"/>
  </Assets>
</PackageManifest>
`;
}

/** @param {string} server The binary's path in the zip. */
function contentTypes(server) {
  return `<?xml version="1.0" encoding="utf-8"?>
<Types xmlns="http://schemas.openxmlformats.org/package/2006/content-types">
  <Default Extension=".vsixmanifest" ContentType="text/xml"/>
  <Default Extension=".json" ContentType="application/json"/>
  <Default Extension=".cjs" ContentType="application/javascript"/>
  <Default Extension=".md" ContentType="text/markdown"/>
  <Default Extension=".txt" ContentType="text/plain"/>
  <Override PartName="/${server}" ContentType="application/octet-stream"/>
</Types>
`;
}

const [binary, target = "", out] = process.argv.slice(2);
if (!binary || !out || !TARGET.test(target)) {
  console.error("usage: editors/vscode/package.js BINARY VSCODE_TARGET OUT_FILE, with a target such as linux-x64");
  process.exit(2);
}

const manifest = readManifest();
const { script, licences } = bundle();
const server = `extension/server/whichagent${target.startsWith("win32") ? ".exe" : ""}`;
const vsix = zipSync({
  "extension.vsixmanifest": Buffer.from(vsixManifest(manifest, target)),
  "[Content_Types].xml": Buffer.from(contentTypes(server)),
  "extension/package.json": Buffer.from(JSON.stringify(manifest, null, 2)),
  "extension/extension.cjs": Buffer.from(script),
  "extension/README.md": readFileSync(join(HERE, "README.md")),
  "extension/LICENSE.txt": Buffer.concat(["MIT", "APACHE"].map((it) => readFileSync(join(ROOT, `LICENSE-${it}`)))),
  "extension/ThirdPartyNotices.txt": Buffer.from(licences),
  [server]: [readFileSync(binary), EXECUTABLE],
});
mkdirSync(dirname(out), { recursive: true });
writeFileSync(out, vsix);
