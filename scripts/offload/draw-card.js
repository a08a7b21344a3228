import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { json } from "node:stream/consumers";
import { Resvg } from "@resvg/resvg-js";
import satori from "satori";
import sharp from "sharp";

const { resolve } = createRequire(import.meta.url);
const FONTS = {
  serif: resolve("@expo-google-fonts/newsreader/600SemiBold/Newsreader_600SemiBold.ttf"),
  sans: resolve("@expo-google-fonts/libre-franklin/800ExtraBold/LibreFranklin_800ExtraBold.ttf"),
};

const { layout, size, picture } = await json(process.stdin);

function drawPicture({ svg, image, width, height }) {
  if (image) return sharp(Buffer.from(image, "base64")).resize(width, height).png().toBuffer();
  const font = {
    loadSystemFonts: false,
    fontFiles: Object.values(FONTS),
    defaultFontFamily: "Libre Franklin",
  };
  return new Resvg(svg.replaceAll(" Variable", ""), { font, fitTo: { mode: "width", value: width } })
    .render()
    .asPng();
}

const fonts = Object.entries(FONTS).map(([name, file]) => ({ name, data: readFileSync(file) }));
const page = new Resvg(await satori(layout, { ...size, fonts }), { font: { loadSystemFonts: false } })
  .render()
  .asPng();
const placed = { input: await drawPicture(picture), left: picture.left, top: picture.top };
process.stdout.write(await sharp(page).composite([placed]).png({ palette: true, effort: 3 }).toBuffer());
