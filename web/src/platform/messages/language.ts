// The language is chosen before any of the app runs, and stays until the page is loaded again.
// So a message may stand anywhere, even outside a function. See web/messages/.

declare const BUILT_LANGUAGES: string[];

export const LANGUAGES = BUILT_LANGUAGES;

/** Tests run parts of the app with no page. */
export const LANGUAGE = globalThis.document?.documentElement.lang || "en";

/** For Intl. The browser's own region decides, say, whether the day comes before the month. */
export const LOCALES = [
  ...(globalThis.navigator?.languages ?? []).filter((tag) => tag.startsWith(`${LANGUAGE}-`)),
  LANGUAGE,
];
