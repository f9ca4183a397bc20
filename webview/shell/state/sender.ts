import { playerOf } from '../../../src/menus/listing';
import type { Sender } from '../../../src/sharing/lines';
import type { HostLink } from '../link/host-link';

/** The player, as their shared results name them. */
export function senderOf(host: HostLink): Sender {
  const listing = host.listing.value;
  return {
    name: playerOf(listing).name,
    playerId: listing.scores.player.id,
    linkPrefix: host.links.value?.prefix ?? '',
  };
}
