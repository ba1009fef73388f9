import crc from 'crc-32';

/** CRC-32, as eight hex digits. The seed is whatever else must not change unnoticed. */
export const checksum = (text: string, seed = 0): string => (crc.str(text, seed) >>> 0).toString(16).padStart(8, '0');
