export const LANGUAGES = { en: 'English', de: 'Deutsch', es: 'Español', fr: 'Français', pt: 'Português' };

export type Language = keyof typeof LANGUAGES;
