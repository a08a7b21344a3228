import type { Checklist } from "../checklist";

export const RANSOMWARE: Checklist = {
  when: "Files are being encrypted, a ransom note has appeared, or someone threatens to publish your data.",
  never: [
    "Do not wipe or restart affected machines. Memory and disks hold the evidence, and sometimes the key.",
    "Do not plan over company mail or chat. Assume that the intruder reads both.",
    "Do not answer the attackers or pay before counsel and your insurer have advised you.",
  ],
  phases: [
    {
      name: "Contain: the first hour",
      steps: [
        [
          "Name one incident lead and start a log",
          "Move to phones or a separate service. Record each finding and action with its time in UTC.",
        ],
        [
          "Isolate affected machines and leave them on",
          "Use endpoint isolation, the switch or the cable. Power off only what you cannot disconnect. If it is spreading, cut whole segments, site links and remote access.",
        ],
        [
          "Put the backups out of reach",
          "Disconnect them, pause replication and expiry, and change the backup console’s credentials from a clean device. Do the same for hypervisor and storage consoles.",
        ],
        [
          "Disable the accounts and tools that are spreading it",
          "Look at privileged accounts, new group policies, scheduled tasks and remote-management software. Revoke cloud sessions too.",
        ],
        [
          "Call counsel, your insurer and your response firm",
          "A policy may require prompt notice and an approved firm. If care, safety or physical plant depends on these systems, start downtime procedures now.",
        ],
      ],
    },
    {
      name: "Investigate: the first day",
      steps: [
        [
          "Preserve the evidence",
          "Capture memory and disks from a sample of machines. Export identity, VPN, firewall and endpoint logs before they roll over. Keep the note and some encrypted files.",
        ],
        [
          "Find the way in and the earliest activity",
          "Encryption is the last step, often days after entry. Check remote access, edge devices, phishing and suppliers’ accounts.",
        ],
        [
          "Establish what was taken",
          "Look for staged archives, tools such as rclone, and large outbound transfers. A good backup does not undo theft.",
        ],
        [
          "Report it, and list your notification deadlines",
          "Tell the police or your national cyber agency, and ask whether a decryptor exists. Under the GDPR the regulator is generally due notice within 72 hours of your learning of a personal-data breach. Other rules are shorter: NIS2 asks for an early warning within 24 hours.",
        ],
        [
          "Tell staff and customers what to do",
          "Use one spokesperson and a channel that still works. Say what is down and when the next update comes. Do not say that no data was taken until you know.",
        ],
        [
          "Test a restore, and keep the encrypted data",
          "Restore one critical system in isolation, to learn what you can recover and how fast. Keep a copy of what you cannot: decryptors sometimes appear later.",
        ],
        [
          "Leave any payment decision to executives and counsel",
          "Paying may breach sanctions, and guarantees neither working files nor deletion.",
        ],
      ],
    },
    {
      name: "Recover",
      steps: [
        [
          "Close the way in and take back identity",
          "Reset privileged and service accounts, then everyone else. In Active Directory reset krbtgt twice, allowing for replication and the ticket lifetime (10 hours by default) in between. Replace federation signing keys, and revoke certificates issued to the intruder: both outlive a password reset.",
        ],
        [
          "Rebuild on a clean network, in order of need",
          "Identity and DNS come first. Build systems from trusted images, then restore data and scan it: recent backups may hold the intruder’s tools.",
        ],
        [
          "Watch for a return, then review",
          "Monitor restored systems closely for weeks. Hold a blameless review, and schedule a timed restore from an offline or immutable copy.",
        ],
      ],
    },
  ],
  reading: [
    { label: "CISA: #StopRansomware Guide", url: "https://www.cisa.gov/stopransomware/ransomware-guide" },
    { label: "No More Ransom: free decryptors", url: "https://www.nomoreransom.org/" },
  ],
};
