// The server makes catalogues.js from its .po files.

declare const catalogues: Record<
  string,
  {
    name: string;
    /** By the English message. A context comes before it, followed by U+0004, as in gettext. */
    messages: Record<string, string>;
    /** By the English singular, and then by the category of `Intl.PluralRules`. */
    plurals: Record<string, Record<string, string>>;
  }
>;
export default catalogues;
