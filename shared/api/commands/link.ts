import { z } from 'zod';
import type { Drive } from '../../model/drive';
import type { ChangeView, Operation } from '../../model/operation';
import { reads, writes } from '../command';
import type { ErrorBody } from '../errors';
import type { SyncResult } from '../sync-result';
import { tokenSchema, typedToken, type KeptBy } from '../typed-token';

/** Only a `carried` drive is synced. Of the others not even the name leaves this machine. */
export type LinkState =
  | 'carried'
  /** The user left it out, or its owner. */
  | 'left-out'
  /** It has a limited reach, or its project lies within one. It stays out unless it is chosen itself. */
  | 'limited'
  /** The user has not decided on its project's owner. */
  | 'waiting'
  /** It cannot be chosen. */
  | 'never';

/** One drive, as it is here or will be. */
export interface LinkItem {
  /** For `except` and `include`. Two clones of one project share it. */
  id: string;
  name: string;
  kind: 'personal' | 'instructions' | 'agent';
  agent: string | null;
  project: string | null;
  path: string;
  state: LinkState;
  /** Why it is not carried, as a sentence. */
  reason: string | null;
  /** `added`: a drive already. `found`: memory here that becomes a drive. `remote`: it comes from another machine. */
  origin: 'added' | 'found' | 'remote';
  /** Its project or its agent is not on this machine, so it is kept in Memdesk's home meanwhile. */
  kept: boolean;
}

/** The owner of the projects that have no remote. */
export const noRemoteOwner = 'no-remote';

export interface LinkGroup {
  /** Such as `github.com/acme`, or `noRemoteOwner`. Null for what belongs to no project. */
  owner: string | null;
  state: Extract<LinkState, 'carried' | 'left-out' | 'waiting'>;
  /** Empty for an owner whose projects only have entries in a personal drive. */
  items: LinkItem[];
}

export interface LinkMachine {
  name: string;
  /** Of another machine it is exact after a sync that moved something, and otherwise to the hour. */
  syncedAt: string;
  isThis: boolean;
}

/** What a first sync writes into a folder that an agent reads. */
export interface LinkWrite {
  /** The item's. */
  id: string;
  name: string;
  folder: string;
  /** `text` is the remote's version. With `merges`, the file is there already and the two are merged by entry. */
  files: { file: string; text: string; merges: boolean }[];
}

export interface LinkPreview {
  url: string;
  /** `other` needs `anyway`. */
  remote: 'empty' | 'link' | 'other';
  /** As gh knows it, else null. True needs `allowPublic`. */
  isPublic: boolean | null;
  groups: LinkGroup[];
  writes: LinkWrite[];
  machines: LinkMachine[];
}

export const questionKinds = ['forgetting', 'project', 'file', 'code', 'writing'] as const;

/** `name` is the project that stays out, the imported file, or the agent whose folders would get a first write. */
export interface QuestionTopic {
  kind: (typeof questionKinds)[number];
  name: string | null;
}

/** A drive that waits for a yes, which `sync.confirm` gives. Its words are the drive's error in `sync.status`. */
export interface LinkQuestion {
  drive: string;
  /** The item's. */
  id: string;
  topics: QuestionTopic[];
}

export interface LinkStatus {
  /** Null while this machine is not linked. The lists are then empty. */
  url: string | null;
  syncedAt: string | null;
  /** What stopped the last sync as a whole. Every carried drive shows it in `sync.status` too. */
  error: ErrorBody | null;
  /** The drives that wait for a yes to a mass forgetting. `link.restore` is the no. */
  forgetting: string[];
  questions: LinkQuestion[];
  /** Whether `error` is one that `link.signIn` answers. */
  needsToken: boolean;
  /** The agents' folders that first got another machine's memory in the last two weeks, after linking. Newest first. */
  placed: { drive: string; folder: string; at: string }[];
  groups: LinkGroup[];
  machines: LinkMachine[];
}

/** Each is an owner, or an item's id, name or project. */
const names = z.array(z.string().trim().min(1)).default([]);
const choices = z.object({ except: names, include: names });
const request = choices.extend({ url: z.string().min(1), ...typedToken });

export const linkCommands = {
  /** What `link.start` would do with the same input. It reads the remote, and sends nothing. */
  'link.preview': reads(request).returns<LinkPreview>(),
  /**
   * Links this machine and syncs once. Without the yes that the preview calls for, it fails with `unconfirmed` and
   * changes nothing. If only the sync fails, the machine is linked.
   */
  'link.start': writes(
    request.extend({ anyway: z.boolean().optional(), allowPublic: z.boolean().optional() }),
  ).returns<{ drives: Drive[]; synced: SyncResult[]; keptBy: KeptBy | null }>(),
  /** Leaves every file and every drive, here and on the remote. Returns the drives that were carried. */
  'link.stop': writes(z.object({})).returns<{ drives: Drive[] }>(),
  /** Uses no network. */
  'link.status': reads(z.object({})).returns<LinkStatus>(),
  /** `sync.outgoing` of all that is carried, as one list. */
  'link.outgoing': reads(z.object({ limit: z.int().min(1).default(50) })).returns<{
    changes: { drive: string; change: ChangeView }[];
    total: number;
  }>(),
  /** Decides on owners and drives. What is included goes with the next sync; what was pushed stays on the remote. */
  'link.choose': writes(choices).returns<LinkStatus>(),
  /** The token is kept only if the remote accepts it. */
  'link.signIn': writes(z.object({ ...typedToken, token: tokenSchema })).returns<{ keptBy: KeptBy }>(),
  /** Puts back what was forgotten outside Memdesk and has not gone out: the "no" to what `sync.confirm` allows. */
  'link.restore': writes(z.object({ drive: z.string().min(1) })).returns<{ operations: Operation[] }>(),
  /** The repository that gh could create, such as `ada/memory`. Null unless gh is signed in. */
  'link.offer': reads(z.object({})).returns<{ offer: { repository: string; exists: boolean } | null }>(),
  /** Creates it as private, unless it exists, and returns its address. It links nothing. */
  'link.createRepository': writes(
    z.object({ repository: z.string().regex(/^\w[\w.-]*\/[\w.-]+$/, 'must be like owner/name') }),
  ).returns<{ url: string }>(),
};
