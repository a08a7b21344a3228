import { randomBytes, scrypt } from "node:crypto";
import { z } from "zod";
import { isSameSecret } from "~/platform/secrets.server";

type Cost = { N: number; r: number; p: number };

// OWASP's scrypt setting that needs the least memory for its strength: 16 MB a hash.
const COST: Cost = { N: 2 ** 14, r: 8, p: 5 };

export const NewPassword = z
  .string("Password is required")
  .min(10, "The password must be at least 10 characters")
  .max(1000, "The password must be at most 1,000 characters");

function derive(password: string, salt: string, cost: Cost): Promise<string> {
  return new Promise((resolve, reject) =>
    scrypt(password.normalize("NFKC"), salt, 32, cost, (error, key) =>
      error ? reject(error) : resolve(key.toString("base64url")),
    ),
  );
}

export async function hashPassword(password: string): Promise<string> {
  const salt = randomBytes(16).toString("base64url");
  return ["scrypt", COST.N, COST.r, COST.p, salt, await derive(password, salt, COST)].join("$");
}

/** Takes as long without a stored hash, so that timing does not tell which addresses have accounts. */
export async function isPassword(password: string, stored: string | undefined): Promise<boolean> {
  const [, N = COST.N, r = COST.r, p = COST.p, salt = "", key = ""] = stored?.split("$") ?? [];
  return isSameSecret(await derive(password, salt, { N: Number(N), r: Number(r), p: Number(p) }), key);
}
