/** A document that is not what it should be. The message says what it is instead. */
export class Unreadable extends Error {
  override name = "Unreadable";
}
