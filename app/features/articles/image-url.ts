export function imageUrlOf(imageId: string | null): string | null {
  return imageId && `/images/${imageId}`;
}
