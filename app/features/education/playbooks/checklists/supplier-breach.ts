import type { Checklist } from "../checklist";

export const SUPPLIER_BREACH: Checklist = {
  when: "A company that holds your data, reaches your systems or ships you software has been breached.",
  never: [
    "Do not follow links or phone numbers in the notice. Fake notices follow real breaches.",
    "Do not read “no evidence of access” as “no access”. Ask what was logged.",
    "Do not wait for the final report before you protect your own side.",
  ],
  phases: [
    {
      name: "Contain: the first day",
      steps: [
        [
          "Confirm it through a contact you already have",
          "Record when you first knew, since deadlines may run from then. Name one lead and involve counsel.",
        ],
        [
          "List what the supplier holds and can reach",
          "Include accounts, network links, agents, OAuth apps, API keys, and whatever was attached to support tickets.",
        ],
        [
          "Suspend the access that you can do without",
          "Agree the cost with the business owner. Restrict and monitor what must stay.",
        ],
        [
          "Rotate shared secrets and revoke tokens",
          "Hand over replacements only once the supplier has contained the breach, or you will do this twice.",
        ],
        [
          "If their software was tampered with, halt its rollout",
          "Find the affected versions in endpoints, lockfiles and images. Isolate and rebuild what ran them, and rotate the secrets that those machines and pipelines held.",
        ],
      ],
    },
    {
      name: "Investigate",
      steps: [
        [
          "Put your questions in writing",
          "Ask which of your data and credentials were involved, between which dates, whether it is contained, for indicators, and when the next update comes. Ask them to preserve logs.",
        ],
        [
          "Search your own logs",
          "Export them first. Review all that the supplier’s accounts did from before the stated start: bulk exports, new accounts, unfamiliar addresses.",
        ],
        [
          "Warn finance and the help desk",
          "Expect convincing invoices and reset requests. Verify each change of bank details by calling a known number.",
        ],
        [
          "Decide whom you must notify",
          "The duty is usually still yours when a processor loses your data, and under the GDPR you generally have 72 hours from being told. Check regulators, customers’ contracts and your insurer, and record the reasons for each decision.",
        ],
      ],
    },
    {
      name: "Recover",
      steps: [
        [
          "Tell affected people what you know",
          "Say what was exposed, what is still unknown, what they should do and when they will hear more.",
        ],
        [
          "Reconnect on evidence",
          "Ask for the root cause and an independent confirmation of containment. Grant new credentials with the least access that works.",
        ],
        [
          "Reduce what the next breach can take",
          "Have unneeded data deleted. Put notice periods and access to logs in the contract, and plan how to run without them.",
        ],
      ],
    },
  ],
  reading: [
    { label: "NCSC: supply chain security", url: "https://www.ncsc.gov.uk/collection/supply-chain-security" },
    {
      label: "FTC: data breach response guide",
      url: "https://www.ftc.gov/business-guidance/resources/data-breach-response-guide-business",
    },
  ],
};
