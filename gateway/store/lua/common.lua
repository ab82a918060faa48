-- The files of this folder are joined into one script: this one first, and run.lua last.
-- KEYS[1] is the store's `meta` key. ARGV[1] is the call, as JSON; any further arguments are bytes.

local call = cjson.decode(ARGV[1])
local meta = KEYS[1]
local ops = {}
local r = redis.call

local function server_time()
  local time = r('TIME')
  return time[1] + time[2] / 1e6
end

local server_now = server_time()
local now = call.now or server_now

local function is_late(time)
  return call.deadline and time > call.deadline
end

-- Every key has the hash tag of `meta`.
local function key(name)
  return string.sub(meta, 1, -#'meta' - 1) .. name
end

-- A reply would cut a number to an integer, and tostring would round it.
local function exact(number)
  return string.format('%.17g', number)
end

local function stored(field)
  return tonumber(r('HGET', meta, field) or 0)
end

local function tally(name, count)
  if count ~= 0 and r('HINCRBY', key('tally'), name, count) <= 0 then
    r('HDEL', key('tally'), name)
  end
end
