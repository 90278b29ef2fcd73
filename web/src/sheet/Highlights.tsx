// The blocks that give a panel's answer at a glance.

import { Check, CircleCheck, CircleX, type IconNode, Info, TriangleAlert, X } from "lucide";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Answer, RichText, Stat, Tone } from "../../generated/types";
import { Icon } from "../components/Icon";
import { reveal } from "../reveal";
import type { Send } from "./send";
import { TextView } from "./TextView";

const VERDICTS: Partial<Record<Tone, IconNode>> = { good: CircleCheck, warning: TriangleAlert, bad: CircleX };

export function Verdict({ tone, title, text, send }: { tone: Tone; title: string; text: RichText; send: Send }) {
  return (
    <div class={`callout verdict callout-${tone}`}>
      <Icon of={VERDICTS[tone] ?? Info} />
      <div>
        <b>{title}</b> <TextView text={text} send={send} />
      </div>
    </div>
  );
}

export function Stats({ stats, send }: { stats: Stat[]; send: Send }) {
  return (
    <ul class="stats">
      {stats.map(({ value, label, command }) => {
        const content = (
          <>
            <b>{value}</b> <small>{label}</small>
          </>
        );
        return (
          <li key={label}>
            {command ? (
              <button type="button" class="stat" onClick={() => send(command)}>
                {content}
              </button>
            ) : (
              content
            )}
          </li>
        );
      })}
    </ul>
  );
}

/** The title under it says the same in words. */
export function Steps({ current, count }: { current: number; count: number }) {
  return (
    <div class="steps" aria-hidden="true">
      {Array.from({ length: count }, (_, index) => (
        <i key={index} class={index < current ? "on" : undefined} />
      ))}
    </div>
  );
}

export function Answers({ answers, send }: { answers: Answer[]; send: Send }) {
  const list = useRef<HTMLUListElement>(null);
  const given = answers.findIndex(({ is_given }) => is_given);
  // On a small screen the reason may appear below the panel's edge.
  useLayoutEffect(() => reveal(list.current?.children[given], list.current?.closest(".body")), [given]);
  return (
    <ul class="answers" ref={list}>
      {answers.map(({ text, command, is_right, is_given, reason }, index) => {
        const verdict = is_right === null ? "" : is_right ? "right" : "wrong";
        return (
          <li key={index} class={`answer ${verdict}`}>
            {/* It stays a button once it has been pressed, so that the keyboard keeps its place. */}
            <button type="button" class="choice" aria-disabled={!command} onClick={() => command && send(command)}>
              <span class="radio">{verdict && <Icon of={is_right ? Check : X} />}</span>
              <span class="grow">{text}</span>
              {verdict && <b>{is_right ? (is_given ? "Correct" : "The answer") : "Not quite"}</b>}
            </button>
            <div class="reason" aria-live="polite">
              <TextView text={reason} send={send} />
            </div>
          </li>
        );
      })}
    </ul>
  );
}
