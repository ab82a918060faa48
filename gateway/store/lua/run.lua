-- Runs the call, unless it is late or has run before. The reply is the server's time, a status and a result.

local RECEIPT_SECONDS, ANSWERED_SECONDS = 86400, 60

function ops.open()
  return r('HGET', meta, 'secret')
end

ops.create = ops.open

local function run()
  -- It waited in a frozen server's socket, and its sender has given up on it.
  if is_late(server_now) then
    return 'late'
  end
  if stored('format') == 0 then
    if r('EXISTS', ledger) == 1 then
      return 'damaged'
    elseif call.op ~= 'create' then
      return 'empty'
    end
    r('HSET', meta, 'format', call.format, 'secret', ARGV[2])
  elseif stored('format') > call.format then
    return 'newer', stored('format')
  elseif stored('migrating') == 1 and not call.migrating then
    return 'migrating'
  end
  if not call.token then
    return 'ok', ops[call.op]()
  end

  local receipt = key('receipt:' .. call.token)
  local result = tonumber(r('GET', receipt))
  if not result then
    result = ops[call.op]()
    if result ~= CONFLICT then
      r('SET', receipt, result, 'EX', RECEIPT_SECONDS)
    end
  end
  if call.answered and call.answered ~= call.token then
    r('EXPIRE', key('receipt:' .. call.answered), ANSWERED_SECONDS)
  end
  return 'ok', result
end

local status, result = run()
return { exact(server_now), status, result or false }
