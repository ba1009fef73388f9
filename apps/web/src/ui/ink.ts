/**
 * A forced dark theme darkens light backgrounds, and lightens dark text and drawing. It leaves light drawing and dark
 * gradients alone, so art is drawn with light fills and this ink, which `index.html` defines.
 */
export const INK = 'url(#ink) #231b3a';
