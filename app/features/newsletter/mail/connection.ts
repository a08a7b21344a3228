import { z } from "zod";
import { defineConnection } from "~/features/settings/connection";
import { Email, text } from "~/platform/input";

const RelayUrl = text("The server", 1000).pipe(
  z.url({ protocol: /^smtps?$/, hostname: /./, error: "Enter a server like smtp://mail.example.com:587" }),
);

const Sender = text("The sender", 300).refine(
  (sender) => Email.safeParse(/^[^<>\n]*<(.+)>$/.exec(sender)?.[1] ?? sender).success,
  "Enter a sender like news@example.com, or The Paper <news@example.com>",
);

export const MAIL_CONNECTION = defineConnection({
  id: "mail",
  fields: {
    url: {
      label: "Server",
      variable: "SMTP_URL",
      isSecret: true,
      isAddress: true,
      hint: "Like smtp://mail.example.com:587, or smtps:// for port 465.",
      rule: RelayUrl,
    },
    from: {
      label: "Sender",
      variable: "MAIL_FROM",
      hint: "An address that the server lets you send from.",
      rule: Sender,
    },
    user: { label: "User name", hint: "Unless it is part of the server's address." },
    password: { label: "Password", isSecret: true },
  },
});
