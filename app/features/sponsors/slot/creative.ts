export type Creative = {
  id: number;
  sponsor: string;
  headline: string;
  body: string;
  imageId: string | null;
};

/** The most characters that fit 300 by 250 pixels. */
export const CREATIVE_LENGTHS = { headline: 60, body: 120 };
