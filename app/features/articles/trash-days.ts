/** How long a deleted article can be restored. */
export const TRASH_DAYS = 30;
