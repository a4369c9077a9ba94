// TDateTime as text, and back. It counts days from 30 December 1899, and its fraction is the time whatever its sign.

const EPOCH = Date.UTC(1899, 11, 30);
const DAY_MS = 86_400_000;
const [FIRST_DAY, LAST_DAY] = [-693_593, 2_958_465];

/** Undefined for a number that is no date. */
export function dateText(days: number, typeName: string): string | undefined {
  if (!(days > FIRST_DAY - 1 && days < LAST_DAY + 1)) return undefined;
  const moment = new Date(EPOCH + Math.trunc(days) * DAY_MS + Math.round(Math.abs(days % 1) * DAY_MS)).toISOString();
  const [date = '', time = ''] = moment.replace(/(\.000)?Z$/, '').split('T');
  if (/^TTime$/i.test(typeName) && Math.abs(days) < 1) return time;
  return time === '00:00:00' ? date : `${date} ${time}`;
}

/** Of `2024-02-29`, `13:45` or both. Undefined for any other text. */
export function dateOf(text: string): number | undefined {
  const [, date, time] = /^(\d{4}-\d\d-\d\d)?[ T]?(\d\d:\d\d(?::\d\d(?:\.\d{1,3})?)?)?$/.exec(text) ?? [];
  const day = date ? Date.parse(`${date}T00:00Z`) : EPOCH;
  const fraction = Date.parse(`1970-01-01T${time ?? '00:00'}Z`) / DAY_MS;
  if (!(date ?? time) || Number.isNaN(day + fraction) || (date && !new Date(day).toISOString().startsWith(date)))
    return undefined;
  const days = (day - EPOCH) / DAY_MS;
  return days < 0 ? days - fraction : days + fraction;
}
