-- Taking over another store. While `migrating` is set, no other operation runs.

function ops.import_state()
  return { head(), r('HGET', meta, 'secret'), stored('migrating'), r('XLEN', queue), r('ZCARD', exhibits) }
end

-- What an interrupted attempt left of the open state is thrown away; its records are kept.
function ops.import_begin()
  if head()[2] ~= call.prev then
    return CONFLICT
  end
  for _, id in ipairs(r('HKEYS', jobs)) do
    r('DEL', key('text:' .. id))
  end
  r('DEL', queue, jobs, key('tally'), key('buckets'), key('holds'))
  r('HSET', meta, 'migrating', 1, 'importer', call.client, 'secret', ARGV[2])
  return 0
end

-- Makes an operation that only the latest migration to have begun may run.
local function importing(step)
  return function()
    if r('HGET', meta, 'importer') ~= call.client then
      return CONFLICT
    end
    step()
    return 0
  end
end

ops.import_records = importing(function()
  for index, record in ipairs(call.records) do
    add_record(record, ARGV[index + 1])
  end
end)

ops.import_quotas = importing(function()
  for _, row in ipairs(call.rows) do
    join_quota(unpack(row))
  end
end)

ops.import_learned = importing(function()
  keep_learned(call.name, call.version, call.ends, ARGV[2])
end)

ops.import_jobs = importing(function()
  make_queue()
  for index, job in ipairs(call.jobs) do
    add_job(job.id, ARGV[index + 1], job.queued, job.attempts, call.max_age)
  end
end)

-- Those of an interrupted attempt may since have been erased at the source.
ops.import_clear_exhibits = importing(function()
  trim(-1, call.most)
end)

ops.import_exhibits = importing(function()
  for index, metadata in ipairs(call.exhibits) do
    add_exhibit(metadata, ARGV[index + 1])
  end
end)

ops.import_end = importing(function()
  for name, count in pairs(call.tally) do
    tally(name, count)
  end
  for _, row in ipairs(call.buckets) do
    set_level(unpack(row))
  end
  for upstream, ends in pairs(call.holds) do
    r('ZADD', key('holds'), exact(ends), upstream)
  end
  if ARGV[2] then
    r('HSET', meta, 'config', ARGV[2], 'config_seq', call.config_seq)
  end
  r('HSET', meta, 'trials', call.trials, 'paused', call.paused)
  r('HDEL', meta, 'migrating', 'importer')
end)
