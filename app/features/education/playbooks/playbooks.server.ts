import { PLAYBOOKS, type Playbook } from "~/features/reality-check/reality-check";
import type { Checklist } from "./checklist";
import { EXPLOITED_EDGE_DEVICE } from "./checklists/exploited-edge-device";
import { LEAKED_SECRET } from "./checklists/leaked-secret";
import { LOST_LAPTOP } from "./checklists/lost-laptop";
import { PHISHED_ACCOUNT } from "./checklists/phished-account";
import { RANSOMWARE } from "./checklists/ransomware";
import { SUPPLIER_BREACH } from "./checklists/supplier-breach";

const CHECKLISTS: Record<Playbook, Checklist> = {
  ransomware: RANSOMWARE,
  "phished-account": PHISHED_ACCOUNT,
  "leaked-secret": LEAKED_SECRET,
  "exploited-edge-device": EXPLOITED_EDGE_DEVICE,
  "supplier-breach": SUPPLIER_BREACH,
  "lost-laptop": LOST_LAPTOP,
};

export type TitledChecklist = Checklist & { slug: Playbook; title: string };

export const ALL_PLAYBOOKS: TitledChecklist[] = (Object.keys(PLAYBOOKS) as Playbook[]).map((slug) => ({
  slug,
  title: PLAYBOOKS[slug],
  ...CHECKLISTS[slug],
}));
