// All of the state of one tab. Each part of the page is given the pieces that it needs.

import type { Shelf } from "../../store/shelf.js";
import type { CoachLine } from "./coach-client.js";
import { CoachClient } from "./coach-client.js";
import { Messages } from "./messages.js";
import { Settings } from "./settings.js";
import { Table } from "./table.js";

export interface Page {
  /** `shelf` is shared by all tabs, and `tab` lasts only as long as this one. */
  readonly shelf: Shelf;
  readonly tab: Shelf;
  readonly messages: Messages;
  readonly settings: Settings;
  readonly coach: CoachClient;
  readonly table: Table;
}

export function newPage(
  shelf: Shelf,
  tab: Shelf,
  line: CoachLine,
  messages = new Messages(),
): Page {
  const [settings, coach] = [new Settings(shelf), new CoachClient(line, messages)];
  return {
    shelf,
    tab,
    messages,
    settings,
    coach,
    table: new Table(shelf, tab, messages, settings, coach),
  };
}
