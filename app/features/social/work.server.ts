import type { Work } from "~/platform/jobs/job";
import { deliveryJob } from "./delivery/delivery-job.server";
import { NETWORKS } from "./networks/networks.server";

export const work: Work = { jobs: NETWORKS.map(deliveryJob) };
