/** The way from the app to the site's root, if it was built as a part of the site. Otherwise there is nothing to link to. */
export const DOCS: string | undefined = import.meta.env.VITE_DOCS;
