import type { Checklist } from "../checklist";

export const LEAKED_SECRET: Checklist = {
  when: "A key, token or password has turned up in a repository, log, image, ticket or chat.",
  never: [
    "Do not treat deleting the file as the fix. Clones, forks, caches and scanners already have it.",
    "Do not paste the secret into the incident ticket. Refer to it by its id.",
    "Do not destroy an encryption key before the data under it is re-encrypted.",
  ],
  phases: [
    {
      name: "Revoke: now",
      steps: [
        [
          "Identify the secret, its owner and its reach",
          "Note what it can access and when it was first exposed. Take minutes, not hours: a cloud key in a public repository can be tried within minutes.",
        ],
        [
          "Revoke it at the issuer",
          "If it is public or privileged, revoke first and accept the outage. Otherwise deploy the replacement and revoke straight after. Keep its id: you will search the logs by it.",
        ],
        [
          "Issue a replacement with less power",
          "Give it the narrowest scope and an expiry. Deliver it through a secret store, after closing whatever leaked the first.",
        ],
        [
          "End everything that was derived from it",
          "Temporary credentials and sessions can survive their parent key. For a signing or TLS key, revoke the certificate and stop trusting what it signed since the exposure.",
        ],
        [
          "Confirm that the old secret is refused",
          "Check with the issuer, and in every environment where the same value was used.",
        ],
      ],
    },
    {
      name: "Investigate",
      steps: [
        [
          "Export the logs for the whole exposure",
          "Look for unfamiliar addresses, clients, regions and calls. Where data access was not logged, you cannot conclude that there was none.",
        ],
        [
          "Look for persistence and abuse",
          "Check new users, keys, roles, webhooks, pipeline changes, published packages, compute in unused regions, and the bill.",
        ],
        [
          "Rotate the secrets that it could read",
          "Include those stored beside it, and repeat this checklist for each.",
        ],
        [
          "If someone else used it, declare a breach",
          "Preserve the evidence, tell the provider, and ask counsel who must be notified and by when.",
        ],
      ],
    },
    {
      name: "Clean up",
      steps: [
        [
          "Remove the copies",
          "Check history, build logs, artifacts, image layers and caches. Rewriting history is optional once the secret is dead, and does not reach other people’s clones.",
        ],
        [
          "Scan for others, and block the next",
          "Scan full history, and turn on push protection and scanning in CI.",
        ],
        [
          "Replace long-lived keys where you can",
          "Prefer workload identity or short-lived tokens. Write down how this secret is rotated, and who does it.",
        ],
      ],
    },
  ],
  reading: [
    {
      label: "OWASP: Secrets Management Cheat Sheet",
      url: "https://cheatsheetseries.owasp.org/cheatsheets/Secrets_Management_Cheat_Sheet.html",
    },
    {
      label: "GitHub: removing sensitive data",
      url: "https://docs.github.com/en/authentication/keeping-your-account-and-data-secure/removing-sensitive-data-from-a-repository",
    },
  ],
};
