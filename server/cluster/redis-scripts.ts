import { COLYSEUS_REDIS_KEYS } from '../colyseus/internals.ts';

/**
 * What the processes keep in Redis, and the steps on it that must be atomic. ARGV[1] is always the caller's id.
 *
 * Each process renews a lease. When one runs out, the others remove that process's codes and listings. When Redis has
 * lost its data, or was away for so long that leases ran out, it is `settling` for a moment: until every process has
 * put its rooms back, no code is given out, no room is declared missing, and no process is declared dead.
 */

const LEASE_MS = 6000;
/** Several heartbeats, and time to reconnect. */
const SETTLING_MS = 3000;

const PRELUDE = `
local me = ARGV[1]
local codes, processes, settling = 'wingmates:codes', 'wingmates:processes', 'wingmates:settling'
local hostnames = 'wingmates:hostnames'
local listings, stats = '${COLYSEUS_REDIS_KEYS.roomListings}', '${COLYSEUS_REDIS_KEYS.processStats}'
local function lease(process) return 'wingmates:lease:' .. process end
local function exists(key) return redis.call('EXISTS', key) == 1 end
local function isSettled() return exists(lease(me)) and not exists(settling) end
local function forgetCodes(process)
  local all = redis.call('HGETALL', codes)
  for i = 1, #all, 2 do
    if all[i + 1] == process then
      redis.call('HDEL', codes, all[i])
      redis.call('HDEL', listings, all[i])
    end
  end
end
local function forget(process)
  forgetCodes(process)
  redis.call('HDEL', stats, process)
  redis.call('SREM', processes, process)
  redis.call('DEL', lease(process))
end
`;

const STEPS = {
  /**
   * ARGV[2] is 1 if the caller has held a lease before, and ARGV[3] is its public host name. Returns whether the lease
   * lapsed, whether Redis is settled, and how many host names have been seen, and how many processes there are.
   */
  heartbeat: `
    local lapsed = not exists(lease(me))
    if lapsed and (ARGV[2] == '1' or not exists(processes)) then redis.call('SET', settling, 1, 'PX', ${SETTLING_MS}) end
    redis.call('SET', lease(me), 1, 'PX', ${LEASE_MS})
    redis.call('SADD', processes, me)
    if ARGV[3] ~= '' then redis.call('SADD', hostnames, ARGV[3]) end
    local hostnameCount = redis.call('SCARD', hostnames)
    if not isSettled() then return {lapsed and 1 or 0, 0, hostnameCount, redis.call('SCARD', processes)} end
    for _, process in ipairs(redis.call('SMEMBERS', processes)) do
      if not exists(lease(process)) then forget(process) end
    end
    return {lapsed and 1 or 0, 1, hostnameCount, redis.call('SCARD', processes)}`,

  claim: `
    if not isSettled() then return 'unsettled' end
    return redis.call('HSETNX', codes, ARGV[2], me) == 1 and 'claimed' or 'taken'`,

  takeOver: `
    redis.call('HSET', codes, ARGV[2], me)
    redis.call('HDEL', listings, ARGV[2])`,

  isAlive: `
    return not isSettled() or exists(lease(ARGV[2]))`,

  /** Sets a listing to ARGV[3], or removes it, unless the room has moved to another process. */
  list: `
    if (redis.call('HGET', codes, ARGV[2]) or me) ~= me then return end
    if ARGV[3] then redis.call('HSET', listings, ARGV[2], ARGV[3]) else redis.call('HDEL', listings, ARGV[2]) end`,

  release: `
    if redis.call('HGET', codes, ARGV[2]) == me then redis.call('HDEL', codes, ARGV[2]) end`,

  isUnused: `
    return isSettled() and redis.call('HEXISTS', codes, ARGV[2]) == 0`,

  /** Makes the caller's codes exactly ARGV[2..], with no listings. Returns those that another process has taken. */
  reclaim: `
    forgetCodes(me)
    local lost = {}
    for i = 2, #ARGV do
      if redis.call('HSETNX', codes, ARGV[i], me) == 0 then table.insert(lost, ARGV[i]) end
    end
    return lost`,

  leave: 'forget(me)',
};

export type ScriptName = keyof typeof STEPS;

export function script(name: ScriptName): string {
  return PRELUDE + STEPS[name];
}
