import type { ReactElement } from "react";
import { Cover } from "~/features/articles/covers/cover";
import type { ReaderArticle } from "~/features/articles/reader/reader-article";
import { formatBytes, LIMITS } from "~/platform/limits";
import { Checkbox, TextField } from "~/ui/fields";
import { Section } from "~/ui/section";
import { KEEP_IMAGE } from "../editor-values";

const CHOICES = 6;

type Props = {
  /** As it is saved, but in the category that it will have. */
  article: ReaderArticle;
  initial: string;
  onUpload(file: File | undefined): void;
};

export function PictureFields({ article, initial, onUpload }: Props): ReactElement {
  const covers = Array.from({ length: CHOICES }, (_, step) => ({
    value: String(article.coverVariant + step),
    label: `Cover ${step + 1}`,
    shows: { ...article, coverVariant: article.coverVariant + step, imageUrl: null },
  }));
  const ownImage = article.imageUrl ? [{ value: KEEP_IMAGE, label: "Its image", shows: article }] : [];
  const choices = [...ownImage, ...covers].slice(0, CHOICES);
  return (
    <Section title="Picture">
      <div role="radiogroup" aria-label="Picture" className="mb-3 grid grid-cols-3 gap-x-3 gap-y-1">
        {choices.map(({ value, label, shows }) => (
          <div
            key={value}
            className="relative [&_input]:z-1 [&_label]:after:absolute [&_label]:after:inset-0"
          >
            <Cover article={shows} />
            <Checkbox
              type="radio"
              name="picture"
              value={value}
              label={label}
              defaultChecked={value === initial}
              className="gap-2"
            />
          </div>
        ))}
      </div>
      <TextField
        type="file"
        name="image"
        label="Or upload an image"
        hint={`JPEG, PNG, WebP, GIF or AVIF, up to ${formatBytes(LIMITS.uploadBytes)}. It is resized, and its metadata removed.`}
        accept="image/jpeg,image/png,image/webp,image/gif,image/avif"
        onChange={(event) => onUpload(event.currentTarget.files?.[0])}
      />
    </Section>
  );
}
