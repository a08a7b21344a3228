import type { Style } from "./style";

export const WEARY_STATUS_UPDATE: Style = {
  direction:
    "A sysadmin's status update: first person, lower case, tired, measured in tickets and lost weekends.",
  openers: [
    "status: awake.",
    "got paged for this:",
    "3:12 am, again.",
    "was about to log off.",
    "ticket reopened:",
    "so much for saturday.",
    "reading this from the server room floor:",
    "out of office, in theory.",
  ],
  kickers: [
    "i filed a ticket about this in 2019. it has a birthday now.",
    "closing as duplicate of my whole career.",
    "eta: yes.",
    "root cause is that we have computers.",
    "will monitor, in the sense of lying next to one.",
    "marking it resolved. i am not.",
    "my kid drew the family. i'm the one who is a ringtone.",
    "the workaround has a workaround and they both report to me.",
  ],
  byCategory: {
    breaches: [
      "nice that somebody finally got the export working.",
      "rotating every password, then myself, slowly, toward the wall.",
    ],
    ransomware: [
      "first time everything has been encrypted at rest.",
      "their help desk answers faster than ours. i am ours.",
    ],
    ai: [
      "it can have my job. the pager is on the desk.",
      "it's wrong, confident and never on call. management material.",
    ],
    government: [
      "adding it to the spreadsheet of spreadsheets i owe the auditor.",
      "the mandate came with a deadline and no second me.",
    ],
    corporate: [
      "there's a meeting about why i haven't fixed it. it's all day.",
      "budget approved for a pizza. one.",
    ],
  },
};
