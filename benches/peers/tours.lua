-- The textbook's search, or a count, written plainly. Prints the result and the seconds it took.

local down = { -1, -2, -2, -1, 1, 2, 2, 1 }
local right = { 2, 1, -1, -2, -2, -1, 1, 2 }
local side = math.tointeger(arg[2])
local visited, placements = {}, 0
for row = 1, side do
  visited[row] = {}
  for column = 1, side do visited[row][column] = false end
end

local function tour(row, column, left)
  if left == 0 then return true end
  for move = 1, 8 do
    local r, c = row + down[move], column + right[move]
    if r >= 1 and r <= side and c >= 1 and c <= side and not visited[r][c] then
      visited[r][c] = true
      placements = placements + 1
      if tour(r, c, left - 1) then return true end
      visited[r][c] = false
    end
  end
  return false
end

local function tours(row, column, left)
  if left == 0 then return 1 end
  local found = 0
  for move = 1, 8 do
    local r, c = row + down[move], column + right[move]
    if r >= 1 and r <= side and c >= 1 and c <= side and not visited[r][c] then
      visited[r][c] = true
      found = found + tours(r, c, left - 1)
      visited[r][c] = false
    end
  end
  return found
end

visited[1][1] = true
local start, result = os.clock(), 0
if arg[1] == "count" then
  result = tours(1, 1, side * side - 1)
else
  tour(1, 1, side * side - 1)
  result = placements
end
print(result .. " " .. (os.clock() - start))
