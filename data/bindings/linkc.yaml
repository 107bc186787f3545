# The LinkC platform's four servers: robots, spaces, tasks, and the simpler robot_control. See docs/linkc.md.
version: 1
adapter: fleet
checks_tenant: false
failure:
  when: {success: false}
  code: error_code
  message: error
  causes:
    {NOT_FOUND: not_found, INVALID_STATE: wrong_state, ROBOT_BUSY: busy, ROBOT_OFFLINE: offline,
     LOW_BATTERY: low_battery, ROBOT_ERROR: fault}
calls:
  # Robots. Where there are two ways, the second is robot_control's.
  list_robots:
    - tool: robot_list_robots
      reads: true
      arguments: &tenant {tenant_id: tenant_id}
      result: data.robots
      fields: {id: robot_id, name: name, brand: brand, status: status}
    - tool: list_robots
      reads: true
      arguments: *tenant
      result: robots
      fields:
        {id: id, name: name, status: status, battery: battery_level|battery, error: error_message,
         zone_id: current_zone_id|location.zone_id, floor_id: current_floor_id|location.floor_id|floor_id}
      values: {status: {cleaning: working}}
  robot:
    tool: robot_get_status
    reads: true
    arguments: &by_id {robot_id: robot_id}
    result: data
    fields: &status
      {id: robot_id, status: status, battery: battery_level, zone_id: current_zone_id,
       floor_id: current_location.floor_id, progress: task_progress, error: error_message|error_code}
  robots: {tool: robot_batch_get_status, reads: true, arguments: {robot_ids: robot_ids}, result: data.statuses, fields: *status}
  faults: {tool: robot_get_errors, reads: true, arguments: *by_id, result: data.errors, fields: {error: message|error_code}}
  start:
    - tool: robot_start_task
      needs: [zone_id]
      arguments: {robot_id: robot_id, zone_id: zone_id, task_type: clean_mode, cleaning_mode: task_type}
      constants: {task_type: vacuum_mop}
      values: {cleaning_mode: {routine: standard, spot: standard, emergency: standard}}
    - tool: start_cleaning
      needs: [zone_id]
      arguments: {robot_id: robot_id, zone_id: zone_id, cleaning_mode: task_type}
      values: {cleaning_mode: {routine: standard, emergency: standard}}
  stop:
    - {tool: robot_cancel_task, arguments: *by_id}
    - {tool: stop_cleaning, arguments: *by_id}
  pause: {tool: robot_pause_task, arguments: *by_id}
  resume: {tool: robot_resume_task, arguments: *by_id}
  return_dock:
    - {tool: robot_go_to_charge, arguments: {robot_id: robot_id, force: force}}
    - {tool: send_to_charger, arguments: *by_id}
  clear_error: {tool: robot_clear_error, arguments: *by_id, constants: {force: true}}

  # Spaces
  list_buildings: {tool: list_buildings, reads: true, arguments: *tenant, result: buildings, fields: {id: id, name: name}}
  list_floors:
    tool: list_floors
    reads: true
    arguments: {building_id: building_id}
    result: floors
    fields: {id: id, number: floor_number}
  list_zones:
    tool: list_zones
    reads: true
    arguments: {building_id: building_id}
    result: zones
    fields: {id: id, name: name, floor_id: floor_id, tenant_id: tenant_id}

  # Tasks. Not used: date_from and date_to, which go by the day of creation, and task_get_pending_tasks, which
  # cuts its list before sorting it.
  list_tasks:
    tool: task_list_tasks
    reads: true
    arguments: {tenant_id: tenant_id, zone_id: zone_id, robot_id: robot_id, limit: limit, offset: offset}
    result: data.tasks
    fields: &task
      {id: task_id, zone_id: zone_id, zone_name: zone_name, task_type: task_type, status: status, priority: priority,
       robot_id: assigned_robot_id, robot_name: assigned_robot_name, progress: completion_rate, start: scheduled_start,
       stamp: actual_end|created_at}
    values: &statuses {status: {assigned: pending}}
  task: {tool: task_get_task, reads: true, arguments: {task_id: task_id}, result: data.task|data, fields: *task, values: *statuses}
  create_task:
    tool: task_create_task
    arguments:
      {tenant_id: tenant_id, zone_id: zone_id, zone_name: zone_name, task_type: task_type, priority: priority,
       scheduled_start: start}
    result: data.task
    fields: *task
    values: *statuses
  assign_task:
    tool: task_update_status
    arguments: {task_id: task_id, robot_id: robot_id, robot_name: robot_name}
    constants: {status: assigned}
  cancel_task: {tool: task_update_status, arguments: {task_id: task_id}, constants: {status: cancelled}}

  # Schedules. There is no move_schedule, since editing a schedule's times corrupts it.
  list_schedules:
    tool: task_list_schedules
    reads: true
    arguments: {tenant_id: tenant_id, zone_id: zone_id, is_active: enabled}
    result: data.schedules
    fields:
      {id: schedule_id, zone_id: zone_id, zone_name: zone_name, task_type: task_type, frequency: frequency,
       time_slots: time_slots, priority: priority, minutes: estimated_duration, enabled: is_active}
  create_schedule:
    tool: task_create_schedule
    arguments:
      {tenant_id: tenant_id, zone_id: zone_id, zone_name: zone_name, task_type: task_type, frequency: frequency,
       time_slots: time_slots, priority: priority, estimated_duration: minutes}
  switch_schedule: {tool: task_update_schedule, arguments: {schedule_id: schedule_id, updates.is_active: enabled}}
