import { findImage } from "~/features/articles/images.server";
import { anyone, api } from "~/features/auth/api.server";
import { found } from "~/platform/refusal";

// An image's id is a hash of its bytes, so what an address holds never changes.
const FOR_GOOD = "max-age=31536000, immutable";

export const loader = api({
  GET: anyone(async ({ params, admin }) => {
    const image = await findImage(params.id ?? "");
    const { type, bytes, isPublic } = found(admin || image?.isPublic ? image : undefined, "Image");
    return new Response(new Uint8Array(bytes), {
      headers: { "Content-Type": type, "Cache-Control": `${isPublic ? "public" : "private"}, ${FOR_GOOD}` },
    });
  }),
});
export const action = loader;
