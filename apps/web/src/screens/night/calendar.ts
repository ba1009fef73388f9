import { createEvent } from 'ics';

const USUAL_HOURS = 2;

export interface Appointment {
  readonly room: string;
  readonly at: number;
  /** The time that it was first set for, and how often it has been changed. By these a calendar knows it again. */
  readonly first: number;
  readonly sequence: number;
  readonly title: string;
  /** The link, or what to expect instead. */
  readonly description: string;
  readonly url?: string;
}

/** Its time is in UTC, which every calendar shows in its own zone. */
export function calendarFile({ room, at, first, ...told }: Appointment): File {
  const { value, error } = createEvent({
    ...told,
    uid: `${room}-${first}@flipnight`,
    productId: 'Flipnight',
    start: at,
    startInputType: 'utc',
    startOutputType: 'utc',
    duration: { hours: USUAL_HOURS },
  });
  if (!value) throw error;
  return new File([value], 'flipnight.ics', { type: 'text/calendar' });
}
