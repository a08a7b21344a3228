import type { Checklist } from "../checklist";

export const PHISHED_ACCOUNT: Checklist = {
  when: "Someone gave a password or code to a fake page, approved a prompt or app, or their account is doing things that they did not.",
  never: [
    "Do not stop at a new password. Stolen sessions and granted apps can outlive it.",
    "Do not send the new password to the affected mailbox.",
    "Do not blame whoever reported it. You need the next person to report sooner.",
  ],
  phases: [
    {
      name: "Contain: the first 15 minutes",
      steps: [
        [
          "Block sign-in and revoke every session",
          "Block it in the source directory too, or the next sync may enable it again. Revoke refresh tokens, and end sessions in the VPN and in apps that keep their own. Access tokens may work until they expire.",
        ],
        [
          "If money has moved, call the bank now",
          "Ask for a recall on a number you already have, and report it to the police. Hold any recent change of payment details.",
        ],
        [
          "Reach the owner another way",
          "Verify who you are speaking to. Ask what they entered, approved or ran, and when. If they ran anything, isolate the device.",
        ],
        [
          "Reset the password from a clean device",
          "Then revoke sessions again, and change it wherever it was reused. Keep sign-in blocked until the last step.",
        ],
      ],
    },
    {
      name: "Remove what was left behind",
      steps: [
        [
          "Export the sign-in, audit and mailbox logs",
          "Retention can be as short as a week. Record each rule or setting before you delete it.",
        ],
        [
          "Remove unknown sign-in methods and devices",
          "Check authenticators, passkeys, phone numbers, recovery addresses and app passwords. If in doubt, clear them all.",
        ],
        [
          "Remove forwarding, inbox rules and delegates",
          "Include hidden rules, and those that move replies to a folder nobody reads.",
        ],
        [
          "Revoke app consents and tokens",
          "Check OAuth grants, API tokens and sharing links. If the account was an administrator, audit roles, apps and federation across the tenant.",
        ],
      ],
    },
    {
      name: "Scope and recover",
      steps: [
        [
          "Establish what was read, downloaded and sent",
          "Follow the intruder’s sessions through mail, files, chat and single sign-on. Rotate any secret they could have seen.",
        ],
        [
          "Find the other victims",
          "Save the lure with its headers, purge it from all mailboxes and block its links. Search for other clicks, and for sign-ins from the same addresses.",
        ],
        [
          "Warn recipients and ask counsel about notice",
          "A mailbox usually holds personal data, so notification deadlines may be running.",
        ],
        [
          "Restore access with a passkey or security key",
          "Codes and push prompts can be relayed by a fake page. Turn off legacy sign-in, restrict app consent and device-code sign-in, and watch the account for a month.",
        ],
      ],
    },
  ],
  reading: [
    {
      label: "Microsoft: phishing investigation playbook",
      url: "https://learn.microsoft.com/en-us/security/operations/incident-response-playbook-phishing",
    },
    { label: "NCSC: defending against phishing", url: "https://www.ncsc.gov.uk/guidance/phishing" },
  ],
};
