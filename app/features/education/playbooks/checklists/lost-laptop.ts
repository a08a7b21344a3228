import type { Checklist } from "../checklist";

export const LOST_LAPTOP: Checklist = {
  when: "A laptop or phone with work data or signed-in accounts is lost or stolen.",
  never: [
    "Do not go after a thief. Give the location to the police.",
    "Do not delete the device from management. That cancels a waiting wipe and can lose its records.",
    "Do not count a wipe as done until the device confirms it. It has to come online first.",
  ],
  phases: [
    {
      name: "Contain: the first hour",
      steps: [
        [
          "Verify the caller and get the facts",
          "A lost device is a common pretext for an account reset. Ask when and where, whether it was off, asleep or unlocked, and what went with it: phone, security key, badge, notes.",
        ],
        [
          "Save its management record",
          "Keep the serial number, last check-in, location, encryption status and recovery key. A wipe can remove the record, and it is your evidence later.",
        ],
        [
          "Lock it remotely, and queue a wipe unless it is likely to return",
          "Not every platform can be locked. Before a wipe, check for a legal hold, and for consent if it is personal. A wipe usually ends location tracking.",
        ],
        [
          "Revoke its sessions and its trust",
          "End the owner’s sessions, deny the device access to your apps, and revoke its VPN and Wi-Fi certificates. Leave it able to reach management: disabling its identity can stop the wipe from arriving.",
        ],
        [
          "Reset the password and remove lost factors",
          "Deauthorize it in the password manager and browser sync. Suspend a lost SIM and badge.",
        ],
      ],
    },
    {
      name: "Assess: the first day",
      steps: [
        [
          "Establish whether encryption protected it",
          "Confirm that full-disk encryption was on for this device. If it was unlocked, or its password travelled with it, treat the data as exposed. Asleep is weaker than off.",
        ],
        [
          "Rotate the secrets that it stored",
          "Include SSH keys, cloud and package tokens, .env files and the local administrator’s password.",
        ],
        [
          "List the data that it held",
          "Use backups and sync records as well as memory. Include cached mail and downloads.",
        ],
        [
          "Look for use since the loss",
          "A check-in shows only that it is on. A sign-in or VPN connection that was not the owner’s calls for the phished-account playbook too.",
        ],
        [
          "Decide on notification with counsel",
          "Sound encryption with a safe key often removes the duty to notify. Record the decision and its evidence either way.",
        ],
      ],
    },
    {
      name: "Close",
      steps: [
        [
          "Report it to the police and the insurer",
          "Give the serial number and keep the reference. Warn the owner that “we found your device” messages are often phishing.",
        ],
        [
          "Issue a replacement, and quarantine the old one if it returns",
          "Examine and reimage it before it joins a network. Then check encryption and screen locks across the fleet.",
        ],
      ],
    },
  ],
  reading: [
    {
      label: "NCSC: device security guidance",
      url: "https://www.ncsc.gov.uk/collection/device-security-guidance",
    },
  ],
};
