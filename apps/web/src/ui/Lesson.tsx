import type { ReactNode } from 'react';
import css from './Lesson.module.css';

interface LessonProps {
  readonly says: readonly [title: string, text: string];
  readonly children?: ReactNode;
}

/** One step of a game's rules: a picture, and a few words. */
export function Lesson({ says: [title, text], children }: LessonProps): ReactNode {
  return (
    <section className="panel">
      <h2>{title}</h2>
      {children && <div className={css.lessonPicture}>{children}</div>}
      <p>{text}</p>
    </section>
  );
}
