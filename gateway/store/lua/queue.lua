-- The queue is a stream with one consumer group; a lease is a pending entry that has not been idle for long.
-- A stream keeps the bytes of a deleted entry for a while, so a job's text has a key of its own.

local queue, jobs = key('queue'), key('jobs')
local GROUP, NOBODY, ALL = 'workers', 'nobody', 1e9
local FORGET_CONSUMER_MS = 600000

local function job_of(entry)
  local f = entry[2]
  return { entry = entry[1], id = f[2], size = tonumber(f[4]), queued = f[6], earlier = tonumber(f[8]) }
end

local function job_at(entry)
  local found = entry and r('XRANGE', queue, entry, entry)[1]
  return found and job_of(found)
end

local function find_job(id)
  return job_at(r('HGET', jobs, id))
end

local function lease_of(job)
  local p = job and r('XPENDING', queue, GROUP, job.entry, job.entry, 1)[1]
  return p and { holder = p[2], idle = p[3], attempts = p[4] }
end

local function is_held(holder, idle)
  return holder ~= NOBODY and (call.spare_leases or idle < call.lease_ms)
end

local function make_queue()
  if r('EXISTS', queue) == 0 then
    r('XGROUP', 'CREATE', queue, GROUP, 0, 'MKSTREAM')
    r('DEL', jobs)
    r('HSET', meta, 'queued_bytes', 0)
  end
end

local function add_job(id, payload, queued, attempts, max_age)
  local entry = r('XADD', queue, '*', 'id', id, 'size', #payload, 'queued', exact(queued), 'attempts', attempts)
  r('HSET', jobs, id, entry)
  r('HINCRBY', meta, 'queued_bytes', #payload)
  r('SET', key('text:' .. id), payload, 'PX', math.max(1, math.ceil((queued - now + max_age) * 1000)))
end

local function drop_job(job)
  r('XACK', queue, GROUP, job.entry)
  r('XDEL', queue, job.entry)
  r('HDEL', jobs, job.id)
  r('HINCRBY', meta, 'queued_bytes', 0 - job.size)
  r('DEL', key('text:' .. job.id))
end

local function release(id)
  local job = find_job(id)
  local lease = lease_of(job)
  if lease and lease.holder == call.client then
    r('XCLAIM', queue, GROUP, NOBODY, 0, job.entry, 'RETRYCOUNT', lease.attempts - 1, 'JUSTID')
  end
end

function ops.enqueue()
  make_queue()
  local refused = 0
  for index, id in ipairs(call.jobs) do
    local payload = ARGV[index + 1]
    if r('XLEN', queue) >= call.max_jobs or stored('queued_bytes') + #payload > call.max_size then
      refused = refused + 1
    elseif r('HEXISTS', jobs, id) == 0 then
      add_job(id, payload, now, 0, call.max_age)
    end
  end
  for name, count in pairs(call.counts) do
    tally(name, count)
  end
  tally('seen', #call.jobs)
  tally('skipped.queue_full', refused)
  return refused
end

function ops.claim()
  if r('XLEN', queue) == 0 then
    return {}
  end
  -- The reply to this client's last claim never arrived, so those jobs were not attempted.
  local receipt = key('claim:' .. call.client)
  local last = cjson.decode(r('GET', receipt) or '{}')
  if last.number and last.number > call.received then
    for _, id in ipairs(last.jobs) do
      release(id)
    end
    r('DEL', receipt)
  end

  local held, free = 0, {}
  for _, pending in ipairs(r('XPENDING', queue, GROUP, '-', '+', ALL)) do
    if is_held(pending[2], pending[3]) then
      held = held + 1
    else
      table.insert(free, pending[1])
    end
  end

  -- The server froze within this call, which made every lease look lapsed.
  if is_late(server_time()) then
    return {}
  end

  local room, claimed, ids = math.min(call.most, call.concurrency - held), {}, {}
  while #claimed < room do
    local entry
    if #free > 0 then
      entry = r('XCLAIM', queue, GROUP, call.client, 0, table.remove(free, 1))[1]
    else
      local new = r('XREADGROUP', 'GROUP', GROUP, call.client, 'COUNT', 1, 'STREAMS', queue, '>')
      entry = new and new[1][2][1]
    end
    if not entry then
      break
    end
    local job = job_of(entry)
    local payload = r('GET', key('text:' .. job.id))
    if payload then
      table.insert(claimed, { job.id, payload, job.earlier + lease_of(job).attempts, job.queued })
      table.insert(ids, job.id)
    else
      drop_job(job)
      tally('skipped.expired', 1)
    end
  end
  if #ids > 0 then
    r('SET', receipt, cjson.encode({ number = call.number, jobs = ids }), 'EX', 3600)
  end
  return claimed
end

function ops.renew()
  for _, id in ipairs(call.jobs) do
    local job = find_job(id)
    local lease = lease_of(job)
    if lease and lease.holder ~= NOBODY then
      r('XCLAIM', queue, GROUP, lease.holder, 0, job.entry, 'JUSTID')
    end
  end
end

function ops.release()
  release(call.job)
end

function ops.skip()
  local job = find_job(call.job)
  if not job then
    return 0
  end
  drop_job(job)
  tally('skipped.' .. call.reason, 1)
  for _, name in ipairs(call.also) do
    tally(name, 1)
  end
  return 1
end

function ops.expire()
  if r('EXISTS', queue) == 0 then
    return 0
  end
  local count, from = 0, '-'
  while count < call.most do
    local entry = r('XRANGE', queue, from, '+', 'COUNT', 1)[1]
    local job = entry and job_of(entry)
    if not job or tonumber(job.queued) >= now - call.max_age then
      break
    end
    local lease = lease_of(job)
    if not (lease and is_held(lease.holder, lease.idle)) then
      drop_job(job)
      count = count + 1
    end
    from = '(' .. job.entry
  end
  tally('skipped.expired', count)
  for _, consumer in ipairs(r('XINFO', 'CONSUMERS', queue, GROUP)) do
    local name, pending, idle = consumer[2], consumer[4], consumer[6]
    if pending == 0 and idle > FORGET_CONSUMER_MS then
      r('XGROUP', 'DELCONSUMER', queue, GROUP, name)
    end
  end
  return count
end
