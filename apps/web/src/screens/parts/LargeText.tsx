import type { ReactNode } from 'react';
import { remember, useMemory } from '../../device/memory.ts';
import { Switch } from '../../ui/Field.tsx';
import { useWords } from '../../words/words.ts';

export function LargeText(): ReactNode {
  const isOn = useMemory(({ largeText }) => largeText);
  return <Switch label={useWords().largeText} value={isOn} onChange={(largeText) => remember({ largeText })} />;
}
