import { addArticle } from "@tests/support/articles";
import { EDITOR, useDatabase } from "@tests/support/database";
import sharp from "sharp";
import { expect, it } from "vitest";
import { db, write } from "~/platform/db/database.server";
import { DAY } from "~/platform/time";
import { findImage, storeImage } from "./images.server";
import { reviseArticle } from "./revise.server";
import { trashArticle } from "./status.server";
import { articles, images } from "./tables";
import { pruneArticles } from "./trash.server";

useDatabase();

function picture(width = 30, height = 20, background = "red") {
  return sharp({ create: { width, height, channels: 3, background } });
}

async function stored(upload: Buffer): Promise<string> {
  const { id, statement } = await storeImage(upload);
  await write(statement);
  return id;
}

it.each(["jpeg", "png", "webp", "gif", "avif"] as const)("takes a %s", async (format) => {
  const id = await stored(await picture().toFormat(format).toBuffer());
  expect(await findImage(id)).toMatchObject({ type: "image/webp", isPublic: false });
});

it("turns a photograph upright, shrinks it and drops its metadata", async () => {
  const photo = picture(2400, 1600)
    .withMetadata({ orientation: 6 })
    .withExifMerge({ IFD0: { Artist: "Me" } });
  const image = await findImage(await stored(await photo.jpeg().toBuffer()));
  const { width, height, exif } = await sharp(image?.bytes).metadata();
  expect({ width, height, exif }).toEqual({ width: 800, height: 1200, exif: undefined });
});

it("says why it refuses a file", async () => {
  const svg = Buffer.from('<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>');
  await expect(storeImage(svg)).rejects.toThrow("not a JPEG, PNG");
  await expect(storeImage(Buffer.alloc(0))).rejects.toThrow("not a JPEG, PNG");
  const png = await picture(300, 200).png().toBuffer();
  await expect(storeImage(png.subarray(0, png.length / 2))).rejects.toThrow("damaged");
});

it("prunes the trash after 30 days, and images that no article or revision uses", async () => {
  const [shown, revised, trashed] = await Promise.all(
    ["red", "green", "blue"].map(async (colour) => stored(await picture(9, 9, colour).png().toBuffer())),
  );
  const kept = await addArticle({ imageId: revised });
  await write(...reviseArticle(kept.id, { imageId: shown }, EDITOR));
  await trashArticle((await addArticle({ imageId: trashed })).id, EDITOR);

  await write(...pruneArticles(new Date(Date.now() + 29 * DAY)));
  expect([await db.$count(articles), await db.$count(images)]).toEqual([2, 3]);
  await write(...pruneArticles(new Date(Date.now() + 31 * DAY)));
  expect([await db.$count(articles), await db.$count(images)]).toEqual([1, 2]);
  expect(await findImage(`${trashed}`)).toBeUndefined();
});
