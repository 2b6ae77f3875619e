import { flushFiles } from '../system/flush';
import type { ObjectType } from './blob-id';
import { ObjectBatch } from './object-batch';
import { childrenOf } from './object-children';
import { objectFinder } from './object-store';
import { openObjects } from './objects';
import { inQuarantine } from './remote/quarantine';
import type { Repository } from './repository';
import { prepareScratch } from './scratch';

const objectTypes: ObjectType[] = ['blob', 'tree', 'commit'];

/** Gives a repository all that some commits of another on this machine reach. It moves no ref, and needs no git. */
export function copyHistory(from: Repository, to: Repository, commits: string[]): Promise<void> {
  return inQuarantine(to, async (incoming) => {
    const [findThere, findHere] = [objectFinder(from), objectFinder(to)];
    const batch = new ObjectBatch(incoming, openObjects(incoming), '');
    const reached = new Set(commits);
    for (const oid of reached) {
      const object = findThere(oid);
      const type = objectTypes.find((one) => one === object?.type);
      // A submodule's commit is in no store here.
      if (!object || !type) continue;
      if (findHere(oid) === null) batch.add(type, object.content);
      for (const child of childrenOf(object)) reached.add(child.oid);
    }
    prepareScratch(incoming);
    await flushFiles(batch.stage());
    batch.install();
  });
}
