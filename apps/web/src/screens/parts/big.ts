import { createContext, use } from 'react';

/** Whether this page is the big screen. */
export const BigContext = createContext(false);

export const useIsBig = (): boolean => use(BigContext);
