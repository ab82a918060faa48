-- Each exhibit is a hash that expires by itself. A sorted set lists them as "PLACE SIZE TRIAL", and a counter
-- sums those sizes. Both last as long as the last exhibit, and hold nothing that the ledger does not.

local exhibits, exhibit_bytes = key('exhibits'), key('exhibit_bytes')
local now_ms = math.floor(now * 1000)
-- The rest of maxmemory is for the queue and the ledger.
local MAX_MEMORY_SHARE = 0.8

local function exhibit_key(trial)
  return key('exhibit:' .. trial)
end

local function parts(entry)
  return string.match(entry, '^(%S+) (%d+) (.*)$')
end

local function is_present(entry)
  local _, _, trial = parts(entry)
  return r('HGET', exhibit_key(trial), 'entry') == entry
end

local function drop_exhibit(entry)
  local _, size, trial = parts(entry)
  if is_present(entry) then
    r('DEL', exhibit_key(trial))
  end
  if r('ZREM', exhibits, entry) == 1 and r('DECRBY', exhibit_bytes, size) <= 0 then
    r('DEL', exhibit_bytes)
  end
end

local function trim(max_size, most)
  local count = 0
  while count < most and tonumber(r('GET', exhibit_bytes) or 0) > max_size do
    local oldest = r('ZRANGE', exhibits, 0, 0)[1]
    if not oldest then
      break
    end
    drop_exhibit(oldest)
    count = count + 1
  end
  return count
end

local function add_exhibit(metadata, body)
  local name, entry = exhibit_key(metadata.trial), metadata.place .. ' ' .. #body .. ' ' .. metadata.trial
  local earlier, left = r('HGET', name, 'entry'), math.max(1, metadata.expires - now_ms)
  if earlier then
    drop_exhibit(earlier)
  end
  if r('EXISTS', exhibits) == 0 then
    r('DEL', exhibit_bytes)
  end
  -- Listed first: whatever fails, no text is left that an erasure would not find.
  r('ZADD', exhibits, 0, entry)
  r('INCRBY', exhibit_bytes, #body)
  for _, shared in ipairs({ exhibits, exhibit_bytes }) do
    r('PEXPIRE', shared, exact(math.max(left, r('PTTL', shared))))
  end
  r('HSET', name, 'entry', entry, 'expires', exact(metadata.expires), 'user', metadata.user, 'tags', metadata.tags,
    'labels', metadata.labels or '{}', 'body', body)
  r('PEXPIRE', name, exact(left))
end

local function has_room(size)
  local info = redis.pcall('INFO', 'memory')
  if type(info) ~= 'string' then
    return true
  end
  local most = tonumber(string.match(info, '\nmaxmemory:(%d+)') or 0)
  return most == 0 or string.match(info, '\nused_memory:(%d+)') + size <= MAX_MEMORY_SHARE * most
end

local function keep_exhibit()
  local packed, record = call.packed, call.record
  if has_room(#ARGV[3]) then
    packed.place = string.format('%015.0f-%012.0f', record.time, record.seq)
    packed.expires = record.time + packed.lifetime
    add_exhibit(packed, ARGV[3])
    trim(packed.max_size, packed.most)
  end
end

-- No trouble with the exhibit may cost the trial.
function ops.finish_and_keep()
  local seq = ops.finish()
  if seq > 0 then
    pcall(keep_exhibit)
  end
  return seq
end

-- One whose key has expired by itself is still listed, as long expired.
local function metadata_of(entry)
  local place, size, trial = parts(entry)
  local f = r('HMGET', exhibit_key(trial), 'expires', 'user', 'tags', 'labels')
  return { place, trial, size, f[1] or '0', f[2] or '', f[3] or '{}', f[4] or '{}' }
end

function ops.find()
  local entry = r('HGET', exhibit_key(call.trial), 'entry')
  return entry and metadata_of(entry)
end

local function entries_between(newest_first)
  -- "!" sorts after the space that follows a place.
  local low, high = '(' .. call.after .. '!', '(' .. call.before
  if newest_first then
    return r('ZRANGE', exhibits, high, low, 'BYLEX', 'REV', 'LIMIT', 0, call.limit)
  end
  return r('ZRANGE', exhibits, low, high, 'BYLEX', 'LIMIT', 0, call.limit)
end

function ops.between()
  local entries = entries_between(false)
  for index, entry in ipairs(entries) do
    entries[index] = metadata_of(entry)
  end
  return entries
end

function ops.search()
  local found, entries, prefix = {}, entries_between(true), exhibit_key('')
  for _, entry in ipairs(entries) do
    local _, _, trial = parts(entry)
    local f = r('HMGET', prefix .. trial, 'tags', 'labels')
    local wanted = f[1] and not (call.labelled and f[2] == '{}')
    for _, text in ipairs(call.texts) do
      wanted = wanted and string.find(f[1], text, 1, true)
    end
    if wanted then
      table.insert(found, metadata_of(entry))
    end
  end
  return { found, #entries == call.limit and (parts(entries[#entries])) }
end

function ops.body()
  return r('HGET', exhibit_key(call.trial), 'body')
end

function ops.label()
  local labels = r('HGET', exhibit_key(call.trial), 'labels')
  if not labels then
    return 0
  end
  labels = cjson.decode(labels)
  labels[call.name] = call.value
  r('HSET', exhibit_key(call.trial), 'labels', cjson.encode(labels))
  return 1
end

function ops.shorten()
  for trial, ends in pairs(call.ends) do
    if ends < tonumber(r('HGET', exhibit_key(trial), 'expires') or 0) then
      r('HSET', exhibit_key(trial), 'expires', exact(ends))
      r('PEXPIRE', exhibit_key(trial), exact(math.max(1, ends - now_ms)))
    end
  end
end

function ops.drop()
  for _, entry in ipairs(call.entries) do
    drop_exhibit(entry)
  end
end

function ops.trim()
  return trim(call.max_size, call.most)
end

-- Gives their places among the entries, from 0.
function ops.present()
  local found = {}
  for index, entry in ipairs(call.entries) do
    if is_present(entry) then
      table.insert(found, index - 1)
    end
  end
  return found
end

ops.erase = appending(function()
  if #ops.present() < #call.entries then
    return false
  end
  ops.drop()
  return true
end)

-- Gives those among the next jobs, and where to go on.
function ops.jobs_with()
  local found, entries = {}, r('XRANGE', queue, call.start, '+', 'COUNT', call.most)
  for _, entry in ipairs(entries) do
    local id = job_of(entry).id
    if string.find(r('GET', key('text:' .. id)) or '', call.text, 1, true) then
      table.insert(found, id)
    end
  end
  return { found, #entries == call.most and '(' .. entries[#entries][1] }
end
