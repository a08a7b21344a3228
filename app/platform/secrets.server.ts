import {
  createCipheriv,
  createDecipheriv,
  createHash,
  hkdfSync,
  randomBytes,
  timingSafeEqual,
} from "node:crypto";
import { existsSync, linkSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { config } from "./config.server";

const CIPHER = "aes-256-gcm";
let masterKey = "";

export function keyFile(): string {
  return join(config.DATA_DIR, "secret.key");
}

/** A link appears whole and never replaces a file, so processes that start together agree on one key. */
function makeKeyFile(): void {
  const draft = `${keyFile()}.${randomToken()}`;
  try {
    writeFileSync(draft, `${randomToken()}\n`, { mode: 0o600, flush: true });
    try {
      linkSync(draft, keyFile());
    } catch {
      // Either another process was first, or this file system has no hard links.
      if (!existsSync(keyFile())) renameSync(draft, keyFile());
    }
  } finally {
    rmSync(draft, { force: true });
  }
}

/** Takes SECRET_KEY, or the data folder's own key, which the first start makes. */
export function loadSecretKey(): void {
  if (!config.SECRET_KEY && !existsSync(keyFile())) makeKeyFile();
  masterKey = config.SECRET_KEY ?? readFileSync(keyFile(), "utf8").trim();
  if (!masterKey)
    throw new Error(`${keyFile()} is empty. Put the key back, or delete the file to make a new one.`);
}

/** A key of its own for each use, so that no use weakens another. */
export function keyFor(purpose: string): Buffer {
  return Buffer.from(hkdfSync("sha256", masterKey, "daily-breach", purpose, 32));
}

export function encrypt(text: string): string {
  const nonce = randomBytes(12);
  const cipher = createCipheriv(CIPHER, keyFor("storage"), nonce);
  const sealed = Buffer.concat([cipher.update(text, "utf8"), cipher.final()]);
  return Buffer.concat([nonce, cipher.getAuthTag(), sealed]).toString("base64url");
}

/** Null if it was encrypted under another key, as after a restore without the key. */
export function decrypt(stored: string): string | null {
  const bytes = Buffer.from(stored, "base64url");
  try {
    const decipher = createDecipheriv(CIPHER, keyFor("storage"), bytes.subarray(0, 12), {
      authTagLength: 16,
    });
    decipher.setAuthTag(bytes.subarray(12, 28));
    return Buffer.concat([decipher.update(bytes.subarray(28)), decipher.final()]).toString();
  } catch {
    return null;
  }
}

export function randomToken(): string {
  return randomBytes(32).toString("base64url");
}

/** Tokens are stored hashed, so that a copy of the database opens nothing. */
export function hashToken(token: string): string {
  return createHash("sha256").update(token).digest("base64url");
}

export function isSameSecret(given: string, expected: string): boolean {
  return timingSafeEqual(Buffer.from(hashToken(given)), Buffer.from(hashToken(expected)));
}
