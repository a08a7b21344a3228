import { SECTIONS } from "~/features/sources/category";

export const SECTION_LINKS = Object.entries(SECTIONS).map(([category, label]) => ({
  to: `/?category=${category}`,
  label,
}));
